// The rule on empty cells, which lists and bare numbers share.
#pragma once

#include <optional>

#include "input/lexer.hpp"

namespace twoends::input {

/// Follows the numbers and separators of one line.
class Cells {
 public:
  void separate(const Token& separator) {
    if (any_number_ && ++separators_ == 2) second_separator_ = separator.place;
  }

  /// Takes note of a number. It is an error if an empty cell lies between it and the one before.
  [[nodiscard]] std::optional<InputError> fill() {
    const bool empty_cell = separators_ >= 2;
    any_number_ = true;
    separators_ = 0;
    if (!empty_cell) return std::nullopt;
    return InputError(second_separator_, "an empty cell between two numbers: fill it or remove it");
  }

 private:
  bool any_number_ = false;
  std::size_t separators_ = 0;
  Place second_separator_;
};

}  // namespace twoends::input
