// What compilers and programs say of our copy of a file, said of the user's own.
#pragma once

#include <string>

namespace twoends::languages {

struct Messages {
  std::string file{};
  std::string folder{};  ///< Which holds `src`.
  std::string copy{};    ///< In `src`.
  std::string prefix{};  ///< What we put before its first line.
  std::string text{};

  /// A sanitizer's report also becomes its cause and the user's line.
  [[nodiscard]] std::string in_users_terms(std::string said) const;

  /// The warnings about the user's file, a line each, from what a compiler said in those terms.
  [[nodiscard]] std::string warnings(const std::string& said) const;

  /// The line of the file at which a run failed, by what it said, or 0.
  [[nodiscard]] std::size_t line_in(const std::string& said) const;
};

}  // namespace twoends::languages
