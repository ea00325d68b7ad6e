// What stands between two numbers of a line, in a list or not.
#pragma once

#include <algorithm>

#include "input/lexer.hpp"

namespace twoends::input {

struct Gap {
  std::uint32_t separators = 0;
  std::uint32_t tabs = 0;
  bool quoted_empty = false;  ///< It has a "".
  bool semicolon = false;
  bool tight = false;  ///< It is a comma alone, which may be part of a number.
  Place place{};       ///< Of its last separator, or else of the number after it.

  /// Takes in a separator, an empty cell or the number that ends the gap. Returns whether more
  /// follows.
  bool add(const Token& token) {
    const bool separates = token.kind == Token::Kind::separator;
    if (separates || (separators == 0 && !quoted_empty)) place = token.place;
    tabs += token.tabs;
    semicolon = semicolon || token.text == ";";
    tight = !token.spaced && (separates ? token.text == "," : tight);
    separators += separates ? 1 : 0;
    quoted_empty = quoted_empty || token.is_empty_cell();
    return separates || token.is_empty_cell();
  }

  [[nodiscard]] bool has_empty_cell() const { return separators > 1 || quoted_empty; }
  [[nodiscard]] InputError empty_cell() const {
    return {place, "an empty cell: fill it or remove it",
            quoted_empty && separators == 0 ? 2U : 0U};
  }

  /// In a gap of tabs: the place before the last.
  [[nodiscard]] Place last_cell() const { return {place.line, std::max(place.column - 1, 1U)}; }
};

}  // namespace twoends::input
