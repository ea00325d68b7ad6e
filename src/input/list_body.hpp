// Reading what follows an opening bracket.
#pragma once

#include <optional>
#include <string>

#include "input/lexer.hpp"

namespace twoends::input {

struct ListBody {
  bool is_list = false;  ///< It starts with a number, or has mostly numbers.
  std::size_t words = 0;
  bool has_quoted_word = false;
  bool separated = false;
  std::optional<Place> semicolon{};  ///< The first.
  std::optional<InputError> fault{};
  std::optional<std::string> doubt{};  ///< The first.
  std::string last_word{};             ///< If it is the token before `last`.
  Token last{};                        ///< The closing bracket, or the token that ended it sooner.
};

/// Adds the numbers to `items`. The text of `bracket` must outlive the lexer's next call.
ListBody read_list_body(Lexer& lexer, const Token& bracket, ItemBuffer& items);

}  // namespace twoends::input
