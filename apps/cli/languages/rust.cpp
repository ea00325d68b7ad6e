// Rust.
#include <algorithm>
#include <cctype>

#include "cli/languages/language.hpp"

namespace twoends::cli {
namespace {

std::string snake_case(std::string name) {
  for (std::size_t k = name.size(); k-- > 1;) {
    if (std::islower(name[k - 1]) != 0 && std::isupper(name[k]) != 0) name.insert(k, "_");
  }
  return lower_case(name);
}

std::vector<Recipe> rust_recipes(const Source& source) {
  Recipe recipe{.copy = "twoends_solution.rs",
                .text = std::string(source.text),
                .compile = {"rustc", "--edition", "2021", "-O", "-Awarnings", "-o",
                            "../out/program", "twoends_solution.rs"},
                .run = {"../out/program"}};
  Source in_snake_case = source;
  for (const std::string& name : source.functions) {
    const std::string snake = snake_case(name);
    if (std::ranges::count(in_snake_case.functions, snake) == 0)
      in_snake_case.functions.push_back(snake);
  }
  const Function function = in_snake_case.entry();
  if (source.is_program()) return {recipe};

  recipe.text = spliced(recipe.text, source.code.find({"fn", "main"}), 3, "fn _");
  std::string callee;
  if (!function.scope.empty()) {
    const std::string& type = function.scope.back();
    if (!source.code.has({"struct", type})) recipe.text += "\nstruct " + type + ";";
    callee = type + (function.takes_self ? " {}." : "::");
  }
  const bool borrows = function.items_parameter().find('&') != std::string::npos;
  recipe.text += formatted(
      "\nmod twoends_driver;\nfn main() {{ twoends_driver::serve(|count, mut items| {}{}({})) }}\n",
      callee, function.name, function.arguments(borrows ? "&mut items" : "items", "count as _"));
  recipe.files = {{"twoends_driver.rs", driver("driver.rs")}};
  return {recipe};
}

/// Each copy is a module, and the argument says whose `main` is called.
void add_rust_copies(Recipe& recipe, std::span<const Copy> copies, const Source& source) {
  recipe.text = source.is_program() ? "" : "mod twoends_driver;\n";
  std::string calls;
  for (const auto& [name, own] : copies) {
    recipe.files[name + ".rs"] =
        replaced(own.text, "mod twoends_driver;", "use crate::twoends_driver;") +
        "\npub fn twoends_main() { main(); }\n";
    recipe.text += formatted("mod {};\n", name);
    calls += formatted("\"{0}\" => {0}::twoends_main(),\n", name);
  }
  recipe.text += formatted(
      "fn main() {{ match &std::env::args().nth(1).unwrap()[..] {{\n{}_ => () }} }}\n", calls);
  std::ranges::replace(recipe.compile, std::string("-O"), std::string("-Cdebug-assertions=off"));
  recipe.compile.emplace_back("--error-format=short");
  recipe.run.emplace_back("{}");
}

}  // namespace

Language rust_language() { return {{".rs"}, Syntax::rust, rust_recipes, add_rust_copies, 100}; }

}  // namespace twoends::cli
