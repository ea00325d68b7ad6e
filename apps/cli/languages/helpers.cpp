#include "cli/languages/helpers.hpp"

#include "cli/system/files.hpp"

namespace twoends::cli {

std::vector<std::filesystem::path> neighbours_named(std::string_view text,
                                                    const std::filesystem::path& folder,
                                                    const Language& language) {
  namespace fs = std::filesystem;
  constexpr std::uintmax_t largest_source = 1 << 20;
  std::error_code ignored;
  std::multimap<std::string, fs::path, std::less<>> by_name;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const Language* const own = language_of(entry.path());
    const bool by_stem =
        own != nullptr && own->syntax == language.syntax && language.syntax != Syntax::c;
    by_name.emplace(by_stem ? entry.path().stem() : entry.path().filename(), entry.path());
  }
  std::vector<fs::path> found;
  const auto scan = [&](std::string_view code) {
    for (const char* const gaps :
         {" \t\r\n\"'`<>/(){}[],;:=&*!+", " \t\r\n\"'`<>/(){}[],;:=&*!+."}) {
      for (const std::string_view word : parts_of(code, gaps)) {
        const auto [first, last] = by_name.equal_range(word);
        for (auto one = first; one != last; ++one) found.push_back(one->second);
        by_name.erase(first, last);
      }
    }
  };
  scan(text);
  for (std::size_t k = 0; k < found.size(); ++k) {  // NOLINT(modernize-loop-convert): it grows.
    if (!is_regular_file(found[k], ignored)) continue;
    scan(start_of(found[k], largest_source).value_or(""));
  }
  return found;
}

}  // namespace twoends::cli
