// Python.
#include "cli/languages/language.hpp"

namespace twoends::cli {
namespace {

std::vector<Recipe> python_recipes(const Source& source) {
  const Words arguments =
      source.functions + (source.range_offset().empty() ? Words{} : Words{source.range_offset()});
  // The check prints the interpreter's own path: a launcher in front of it would slow every run.
  return {{.copy = "twoends_solution.py",
           .text = std::string(source.text),
           .files = {{"twoends_driver.py", driver("driver.py")},
                     {"twoends_tracer.py", driver("twoends_tracer.py")}},
           .compile =
               Words{"python3", "-B", "twoends_driver.py", "check", "../src/twoends_solution.py"} +
               arguments,
           .run = Words{"{printed}", "-B", "../src/twoends_driver.py", "{mode}", "{script}"} +
                  arguments,
           .parts = {{"{mode}", {"run"}}, {"{script}", {"../src/twoends_solution.py"}}},
           .traces = true}};
}

void add_python_copies(Recipe& recipe, std::span<const Copy> copies, const Source& source) {
  for (const Copy& copy : copies) recipe.files[copy.name + ".py"] = copy.recipe.text;
  if (source.is_program()) {
    recipe.parts["{script}"] = {"../src/{copy}.py"};
  } else {
    recipe.parts["{mode}"] = {"screen"};
    recipe.load = "../src/{copy}.py";
  }
}

}  // namespace

Language python_language() {
  return {{".py", ".py3"}, Syntax::python, python_recipes, add_python_copies, 2000};
}

}  // namespace twoends::cli
