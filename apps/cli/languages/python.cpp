// Python.
#include "cli/languages/language.hpp"

namespace twoends::cli {
namespace {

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

}  // namespace

Language python_language() {
  return {{".py", ".py3"}, python_recipes, submission::python_cell_print};
}

}  // namespace twoends::cli
