#include "cli/languages/language.hpp"

#include <algorithm>

namespace twoends::cli {
namespace {

const std::vector<Language>& languages() {
  static const std::vector<Language> table{
      python_language(),     java_language(),       cpp_language(), c_language(),
      javascript_language(), typescript_language(), go_language(),  rust_language()};
  return table;
}

}  // namespace

submission::Function Source::entry() const {
  if (!is_program()) return entry_of(code, functions);
  if (std::optional<submission::Function> found = code.function(Words{"main"}))
    return std::move(*found);
  throw Unusable("has no main, and this problem takes a whole program that reads its input");
}

std::string_view Source::statement(std::string_view keyword) const {
  const std::string_view rest = text.substr(code.find({keyword}).value_or(text.size()));
  return rest.substr(0, rest.find_first_of(";\r\n"));
}

const Language* language_of(const std::filesystem::path& file) {
  const std::string extension = lower_case(file.extension().native());
  for (const Language& language : languages()) {
    if (std::ranges::count(language.extensions, extension) > 0) return &language;
  }
  return nullptr;
}

Unusable unknown_language() {
  std::vector<std::string_view> extensions;
  for (const Language& language : languages()) extensions.push_back(language.extensions[0]);
  return Unusable{
      formatted("is in no language that --solution runs ({}): make it a program that reads the "
                "problem's input, and give its command after --",
                joined(extensions, " "))};
}

}  // namespace twoends::cli
