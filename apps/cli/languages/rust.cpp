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

}  // namespace

Language rust_language() {
  return {{".rs"}, rust_recipes, R"(eprintln!("dp[{}][{}] = {}", i, j, dp[i][j]);)"};
}

}  // namespace twoends::cli
