// Java.
#include <algorithm>

#include "cli/languages/language.hpp"

namespace twoends::cli {
namespace {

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
  std::string name = joined(function.scope, "$");
  if (const std::string_view package = source.statement("package"); !package.empty()) {
    std::string dotted(package.substr(package.find_last_of(" \t") + 1));
    name = dotted + '.' + name;
    recipe.prefix = "package " + dotted + "; ";  // Imports can only follow it.
    recipe.text = spliced(recipe.text, source.code.find({"package"}), package.size() + 1, "");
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

/// Each copy has a package of its own.
void add_java_copies(Recipe& recipe, std::span<const Copy> copies, const Source& source) {
  for (const auto& [name, own] : copies) {
    const std::size_t imports = own.package.empty() ? 0 : own.prefix.find(';') + 1;
    recipe.files[name + '/' + own.copy] =
        formatted("package {}; {}{}", name, own.prefix.substr(imports), own.text);
    recipe.compile.push_back(name + '/' + own.copy);
  }
  recipe.compile = recipe.compile + Words{"-Xmaxerrs", "9999", "-XDshould-stop.ifError=FLOW"};
  std::ranges::replace(recipe.run, std::string("-Xss256m"), std::string("-Xss1m"));
  std::string& type = recipe.run.end()[-2];
  (source.is_program() ? type : recipe.load) = "{}." + type.substr(type.rfind('.') + 1);
}

}  // namespace

Language java_language() { return {{".java"}, Syntax::java, java_recipes, add_java_copies, 150}; }

}  // namespace twoends::cli
