// How each language's file is made into a program.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <regex>
#include <sstream>

#include "cli/languages/language.hpp"

namespace twoends::cli {
namespace {

using judge::Function;

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

/// The compiler that an environment variable names, with any flags that it adds.
Words compiler(const char* variable, const char* usual) {
  const char* const chosen = std::getenv(variable);
  std::istringstream text(chosen == nullptr ? "" : chosen);
  const Words words(std::istream_iterator<std::string>(text), {});
  return words.empty() ? Words{usual} : words;
}

/// The statement that starts with `keyword` and ends at `;` or with its line, or "".
std::string_view statement(const Source& source, std::string_view keyword) {
  const std::string_view rest =
      source.text.substr(source.code.find({keyword}).value_or(source.text.size()));
  return rest.substr(0, rest.find_first_of(";\r\n"));
}

std::string replaced(std::string text, std::optional<std::size_t> at, std::size_t count,
                     std::string_view with) {
  return at ? text.replace(*at, count, with) : text;
}

Words native_flags(const Source& source) {
  const Words flags{"-O2",
                    "-DONLINE_JUDGE",
                    "-Wall",
                    "-Wno-unused",
                    "-Wno-unused-result",
                    "-Wno-sign-compare",
                    "-Wno-misleading-indentation",
                    "-Wno-unknown-pragmas",
                    "-o",
                    "../out/program"};
  return source.sanitized ? flags + Words{"-g1", "-fsanitize=address"} : flags;
}

void explain_old_cpp_compiler(const Source& source, ProcessRunner& runner) {
  const std::vector<std::pair<bool, const char*>> features{
      {source.code.has({"(", "this", "auto"}), "__cpp_explicit_this_parameter"},
      {source.code.has({"ranges", "::", "to"}), "__cpp_lib_ranges_to_container"},
      {source.code.has({"fold_left"}), "__cpp_lib_ranges_fold"},
      {source.code.has({"println"}) || source.text.find("<print>") != std::string::npos,
       "__cpp_lib_print"}};
  const Words list_macros =
      compiler("CXX", "c++") + Words{"-std=gnu++2b", "-dM", "-E", "-x", "c++", "-"};
  for (const auto& [used, macro] : features) {
    if (!used || runner.run({list_macros}, "#include <version>\n", 60).output.find(macro) !=
                     std::string::npos)
      continue;
    throw Unusable(
        "uses a part of C++23 that this compiler lacks: set CXX to GCC 14, Clang 18 or a later "
        "one");
  }
}

/// JavaScript as it is, as a module, and as methods that lack their class.
std::vector<Recipe> script_recipes(const Source& source, const Words& extensions) {
  const std::string text(source.text);
  if (source.code.has({"_", "."}) && text.find("lodash") == std::string::npos) {
    throw Unusable("uses lodash, which is not supplied here: install it, and require it as _");
  }
  if (source.is_program() && !std::regex_search(text, std::regex("stdin|require|import"))) {
    static_cast<void>(source.entry());
  }
  std::vector<Recipe> recipes;
  const auto add = [&](const std::string& extension, const std::string& prefix,
                       const std::string& whole) {
    recipes.push_back({.copy = "twoends_solution" + extension,
                       .text = whole,
                       .prefix = prefix,
                       .files = {{"twoends_driver.cjs", driver("driver.cjs")}}});
  };
  if (source.is_program()) {
    for (const std::string& extension : extensions) add(extension, "", text);
    return recipes;
  }
  const std::vector<judge::Script> scripts = judge::javascript_scripts(text, source.functions);
  for (const std::string& extension : extensions) add(extension, "", scripts[0].text);
  if (scripts.size() > 1) add(extensions[0], scripts[1].prefix, scripts[1].text);
  return recipes;
}

Words node(const Source& source, const std::string& script) {
  const Words words{"node", "--stack-size=60000", "--enable-source-maps"};
  return words + (source.is_program() ? Words{script} : Words{"../src/twoends_driver.cjs", script});
}

}  // namespace

std::vector<Recipe> python_recipes(const Source& source) {
  // The check prints the interpreter's own path: a launcher in front of it would slow every run.
  const auto command = [&](const char* python, const char* mode) {
    return Words{python, "-B", "../src/twoends_driver.py", mode, "../src/twoends_solution.py"} +
           source.functions;
  };
  return {{.copy = "twoends_solution.py",
           .text = std::string(source.text),
           .files = {{"twoends_driver.py", driver("driver.py")},
                     {"twoends_tracer.py", driver("twoends_tracer.py")}},
           .compile = command("python3", "check"),
           .run = command("", "run"),
           .trace = command("", "trace")}};
}

std::vector<Recipe> java_recipes(const Source& source) {
  Function function = source.entry();
  Recipe recipe{.copy = "Solution.java",
                .text = std::string(source.text),
                .files = {{"TwoendsDriver.java", driver("TwoendsDriver.java")},
                          {"javafx/util/Pair.java", driver("Pair.java")}}};
  for (const auto& [name, is_public] : source.code.outer_classes()) {
    if (is_public) recipe.copy = name + ".java";
  }
  if (function.scope.empty()) {
    function.scope = {"Solution"};
    std::size_t after_imports = 0;
    for (std::size_t at = 0; (at = recipe.text.find("import ", at)) != std::string::npos; ++at) {
      if (at == 0 || recipe.text[at - 1] == '\n') after_imports = recipe.text.find(';', at) + 1;
    }
    recipe.text.insert(after_imports, "class Solution { ") += "\n}\n";
  }
  std::string name = fmt::format("{}", fmt::join(function.scope, "$"));
  if (const std::string_view package = statement(source, "package"); !package.empty()) {
    std::string dotted(package.substr(package.find_last_of(" \t") + 1));
    name = dotted + '.' + name;
    recipe.prefix = "package " + dotted + "; ";  // Imports can only follow it.
    recipe.text = replaced(recipe.text, source.code.find({"package"}), package.size() + 1, "");
    std::ranges::replace(dotted, '.', '/');
    recipe.package = dotted;
  }
  if (!source.is_program()) {
    recipe.prefix +=
        "import java.util.*; import java.util.function.*; import java.util.stream.*; "
        "import java.util.concurrent.atomic.*; import java.math.*; import java.io.*; import "
        "javafx.util.*; ";
  }
  // Without UsePerfData, a JVM that is killed leaves no file in /tmp.
  recipe.compile = {"javac",
                    "-J-XX:-UsePerfData",
                    "-J-XX:TieredStopAtLevel=1",
                    "-nowarn",
                    "-encoding",
                    "UTF-8",
                    "-cp",
                    "../out",
                    "-sourcepath",
                    ".",
                    "-d",
                    "../out",
                    recipe.package / recipe.copy,
                    "TwoendsDriver.java"};
  recipe.run =
      Words{"java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss256m", "-DONLINE_JUDGE=true",
            "-cp",  "../out",           "TwoendsDriver",    name,       function.name};
  return {recipe};
}

std::vector<Recipe> cpp_recipes(const Source& source) {
  const auto recipe = [&](const char* standard, const Words& more) {
    return Recipe{
        .copy = "twoends_solution.cpp",
        .text = std::string(source.text),
        .files = {{"twoends_driver.cpp", driver("driver.cpp")},
                  {"twoends_support.cpp", driver("support.c")},
                  {"twoends_include/bits/stdc++.h", driver("standard.h")}},
        .compile = compiler("CXX", "c++") + native_flags(source) +
                   Words{standard, "-idirafter", "twoends_include", "twoends_support.cpp"} + more,
        .run = {"../out/program"},
        .explain_failure = explain_old_cpp_compiler};
  };
  if (source.is_program()) {
    if (source.text.find("main") == std::string::npos) static_cast<void>(source.entry());
    // Older code may use names that the library has since taken, such as `size` and `data`.
    return {recipe("-std=gnu++2b", {"twoends_solution.cpp"}),
            recipe("-std=gnu++14", {"twoends_solution.cpp"})};
  }
  const Function function = source.entry();
  const auto call = [&](const std::string& scope, bool is_class, const std::string& before,
                        const char* after) {
    const std::string callee = is_class ? "twoends_driver::make<" + scope + ">()->" : scope + "::";
    return recipe("-std=gnu++2b",
                  {"twoends_driver.cpp", "-DTWOENDS_BEFORE=" + before,
                   fmt::format("-DTWOENDS_AFTER={}", after),
                   fmt::format("-DTWOENDS_CALL={}{}({})", callee, function.name,
                               function.arguments("twoends_items", "twoends_count"))});
  };
  if (function.scope.empty())
    return {call("", false, "", ""), call("Solution", true, "struct Solution {", "};")};
  const std::string scope = fmt::format("{}", fmt::join(function.scope, "::"));
  const std::string& inner = function.scope.back();
  if (source.code.has({"namespace", inner})) return {call(scope, false, "", "")};
  if (source.code.has({"class", inner}) || source.code.has({"struct", inner}))
    return {call(scope, true, "", "")};
  // The judge declares the class, and the file only defines its method.
  std::string declared = fmt::format("struct {} {{ {} {}({}); }};", inner, function.before,
                                     function.name, fmt::join(function.parameters, ", "));
  std::ranges::replace_if(
      declared, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
  return {call(scope, true, declared, "")};
}

std::vector<Recipe> c_recipes(const Source& source) {
  const Function function = source.entry();
  Words own{"twoends_solution.c"};
  if (!source.is_program()) {
    const bool wide = judge::SourceCode(function.items_parameter()).has({"long"}) ||
                      function.items_parameter().find("64") != std::string::npos;
    own = {"twoends_driver.c", wide ? "-DTWOENDS_ITEM=long long" : "-DTWOENDS_ITEM=int",
           fmt::format("-DTWOENDS_CALL={}({})", function.name,
                       function.arguments("twoends_items", "twoends_count"))};
  }
  return {{.copy = "twoends_solution.c",
           .text = std::string(source.text),
           .files = {{"twoends_driver.c", driver("driver.c")},
                     {"twoends_support.c", driver("support.c")}},
           .compile = compiler("CC", "cc") + native_flags(source) + own +
                      Words{"twoends_support.c", "-lm"},
           .run = {"../out/program"}}};
}

std::vector<Recipe> javascript_recipes(const Source& source) {
  std::vector<Recipe> recipes = script_recipes(source, {".cjs", ".mjs"});
  for (Recipe& recipe : recipes) {
    recipe.compile = {"node", "--check", recipe.copy};
    recipe.run = node(source, "../src/" + recipe.copy);
  }
  return recipes;
}

std::vector<Recipe> typescript_recipes(const Source& source) {
  std::vector<Recipe> recipes = script_recipes(source, {".ts"});
  for (Recipe& recipe : recipes) {
    recipe.compile = {"tsc",      "--target",    "es2021",         "--module",
                      "commonjs", "--sourceMap", "--skipLibCheck", "--esModuleInterop",
                      "--outDir", "../out",      recipe.copy};
    recipe.run = node(source, "../out/twoends_solution.js");
    // Only errors of syntax count, since we lack the judge's declarations of types.
    recipe.shows_failure = [](std::string_view output) {
      return std::regex_search(output.begin(), output.end(), std::regex(R"(error TS1\d{3}:)"));
    };
  }
  return recipes;
}

std::vector<Recipe> go_recipes(const Source& source) {
  const Function function = source.entry();
  Recipe recipe{.copy = "twoends_solution.go",
                .text = replaced(std::string(source.text), source.code.find({"package"}),
                                 statement(source, "package").size(), ""),
                .prefix = "package main; ",
                .compile = {"go", "build", "-o", "../out/program", "twoends_solution.go"},
                .run = {"../out/program"}};
  if (recipe.text.starts_with(';')) recipe.text.erase(0, 1);
  if (!source.is_program()) {
    for (const std::filesystem::path package :
         {"fmt", "math", "math/bits", "slices", "sort", "strconv", "strings"}) {
      if (!source.code.has({package.filename().native(), "."}) ||
          recipe.text.find('"' + package.native() + '"') != std::string::npos)
        continue;
      recipe.prefix += fmt::format("import \"{}\"; ", package.native());
    }
    const std::string_view parameter = function.items_parameter();
    const std::string items =
        fmt::format("twoendsAs[{}](items)", parameter.substr(parameter.rfind(']') + 1));
    recipe.text += fmt::format("\nfunc twoendsCall(items []int64) any {{ return {}({}) }}\n{}",
                               function.name, function.arguments(items, "len(items)"),
                               source.code.has({"func", "main"}) ? "" : "func main() {}\n");
    recipe.files = {{"twoends_the_driver.go", driver("driver.go")}};
    recipe.compile.emplace_back("twoends_the_driver.go");
  }
  Recipe before_1_21 = recipe;  // Which added min and max to the language.
  for (const auto& [name, order] : {std::pair("min", '<'), std::pair("max", '>')}) {
    if (source.code.has({"func", name})) continue;
    before_1_21.text += fmt::format(
        "\nfunc {}[T ~int | ~int32 | ~int64 | ~float64](a T, rest ...T) T "
        "{{ for _, b := range rest {{ if b {} a {{ a = b }} }}; return a }}\n",
        name, order);
  }
  return {recipe, before_1_21};
}

std::vector<Recipe> rust_recipes(const Source& source) {
  Recipe recipe{.copy = "twoends_solution.rs",
                .text = std::string(source.text),
                .compile = {"rustc", "--edition", "2021", "-O", "-Awarnings", "-o",
                            "../out/program", "twoends_solution.rs"},
                .run = {"../out/program"}};
  Source in_snake_case = source;
  for (const std::string& name : source.functions) {
    std::string snake = std::regex_replace(name, std::regex("([a-z])([A-Z])"), "$1_$2");
    for (char& letter : snake)
      letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    if (std::ranges::count(in_snake_case.functions, snake) == 0)
      in_snake_case.functions.push_back(snake);
  }
  const Function function = in_snake_case.entry();
  if (source.is_program()) return {recipe};

  recipe.text = replaced(recipe.text, source.code.find({"fn", "main"}), 3, "fn _");
  std::string callee;
  if (!function.scope.empty()) {
    const std::string& type = function.scope.back();
    if (!source.code.has({"struct", type})) recipe.text += "\nstruct " + type + ";";
    callee = type + (function.takes_self ? " {}." : "::");
  }
  const bool borrows = function.items_parameter().find('&') != std::string::npos;
  recipe.text += fmt::format(
      "\nmod twoends_driver;\nfn main() {{ twoends_driver::serve(|count, mut items| {}{}({})) }}\n",
      callee, function.name, function.arguments(borrows ? "&mut items" : "items", "count as _"));
  recipe.files = {{"twoends_driver.rs", driver("driver.rs")}};
  return {recipe};
}

}  // namespace twoends::cli
