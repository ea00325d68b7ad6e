// The tokens of the code that can run. A contestant's template is mostly functions that never do.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "submission/tokens.hpp"

namespace twoends::submission {

/// A function or a macro, by the indices of its tokens.
struct Definition {
  std::size_t name = 0;
  std::size_t body = 0;
  std::size_t end = 0;
};

class UsedCode {
 public:
  /// It views the text. `entries` are the names of the functions that a judge may call.
  UsedCode(std::string_view text, Syntax syntax, std::span<const std::string> entries);

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] Syntax syntax() const { return syntax_; }
  [[nodiscard]] std::size_t size() const { return tokens_.size(); }

  /// What is between the braces of each function that is never called.
  [[nodiscard]] const std::vector<std::string_view>& unused_bodies() const {
    return unused_bodies_;
  }

  /// It is empty before the start and past the end.
  [[nodiscard]] Token at(std::size_t k) const { return k < size() ? tokens_[k] : ""; }
  [[nodiscard]] std::size_t line(std::size_t k) const { return k < size() ? lines_[k] : SIZE_MAX; }
  [[nodiscard]] std::string_view between(std::size_t begin, std::size_t end) const;

  /// The spaces at the start of this token's line.
  [[nodiscard]] std::string_view indentation(std::size_t k) const;

  /// The token after the bracket that closes this one.
  [[nodiscard]] std::size_t after_closing(std::size_t open) const;

  /// Of the name at this token, if that is where it is defined.
  [[nodiscard]] std::optional<Definition> definition_at(std::size_t name) const;

 private:
  void count_lines();
  void drop_unused(std::span<const std::string> entries);

  std::string_view text_;
  Syntax syntax_;
  std::vector<Token> tokens_;
  std::vector<std::string_view> unused_bodies_;
  std::vector<std::size_t> lines_;  ///< Of each token, from 0.
};

}  // namespace twoends::submission
