// Python.
#include "cli/languages/language.hpp"

namespace twoends::cli {
namespace {

std::vector<Recipe> python_recipes(const Source& source) {
  // The check prints the interpreter's own path: a launcher in front of it would slow every run.
  const auto command = [&](const char* python, const char* mode) {
    return Words{python, "-B", "../src/twoends_driver.py", mode, "../src/twoends_solution.py"} +
           source.functions +
           (source.range_offset().empty() ? Words{} : Words{source.range_offset()});
  };
  return {{.copy = "twoends_solution.py",
           .text = std::string(source.text),
           .files = {{"twoends_driver.py", driver("driver.py")},
                     {"twoends_tracer.py", driver("twoends_tracer.py")}},
           .compile = command("python3", "check"),
           .run = command("", "run"),
           .trace = command("", "trace")}};
}

void add_python_copies(Recipe& recipe, std::span<const Copy> copies, const Source& source) {
  for (const Copy& copy : copies) recipe.files[copy.name + ".py"] = copy.recipe.text;
  if (!source.is_program()) recipe.run[3] = "screen";
  (source.is_program() ? recipe.run[4] : recipe.load) = "../src/{}.py";
}

}  // namespace

Language python_language() {
  return {{".py", ".py3"}, Syntax::python, python_recipes, add_python_copies, 2000};
}

}  // namespace twoends::cli
