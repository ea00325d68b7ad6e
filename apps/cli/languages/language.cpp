#include "cli/languages/language.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

namespace twoends::cli {
namespace {

const std::vector<Language>& languages() {
  static const std::vector<Language> table{
      {"Python", {".py", ".py3"}, python_recipes, judge::python_cell_print},
      {"Java",
       {".java"},
       java_recipes,
       R"(System.err.println("dp[" + i + "][" + j + "] = " + dp[i][j]);)"},
      {"C++",
       {".cpp", ".cc", ".cxx", ".c++"},
       cpp_recipes,
       R"(std::cerr << "dp[" << i << "][" << j << "] = " << dp[i][j] << "\n";)"},
      {"C",
       {".c"},
       c_recipes,
       R"(fprintf(stderr, "dp[%d][%d] = %lld\n", i, j, (long long)dp[i][j]);)"},
      {"JavaScript", {".js", ".mjs", ".cjs"}, javascript_recipes, judge::javascript_cell_print},
      {"TypeScript", {".ts"}, typescript_recipes, judge::javascript_cell_print},
      {"Go", {".go"}, go_recipes, R"(print("dp[", i, "][", j, "] = ", dp[i][j], "\n"))"},
      {"Rust", {".rs"}, rust_recipes, R"(eprintln!("dp[{}][{}] = {}", i, j, dp[i][j]);)"},
  };
  return table;
}

}  // namespace

judge::Function Source::entry() const {
  if (!is_program()) return entry_of(code, functions);
  if (std::optional<judge::Function> found = code.function(Words{"main"})) return std::move(*found);
  throw Unusable("has no main, and this problem takes a whole program that reads its input");
}

const Language* language_of(const std::filesystem::path& file) {
  std::string extension = file.extension();
  for (char& letter : extension)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  for (const Language& language : languages()) {
    if (std::ranges::count(language.extensions, extension) > 0) return &language;
  }
  return nullptr;
}

Unusable unknown_language() {
  std::vector<std::string_view> extensions;
  for (const Language& language : languages()) extensions.push_back(language.extensions[0]);
  return Unusable{
      fmt::format("is in no language that --solution runs ({}): make it a program that reads the "
                  "problem's input, and give its command after --",
                  fmt::join(extensions, " "))};
}

}  // namespace twoends::cli
