// Among bare numbers, a comma or a space may be part of a number: 1,5 or 1,000 or 1 000.
#pragma once

#include <optional>

#include "input/lexer.hpp"

namespace twoends::input {

/// Watches the gaps on one line for what may be a decimal comma or a thousands mark.
class SeparatorCheck {
 public:
  void separate(const Token& separator) {
    tight_comma_ = separator.text == "," && !separator.spaced;
    comma_ = separator.place;
  }

  /// Takes note of a number, and of the gap before it.
  [[nodiscard]] std::optional<InputError> check(const Token& number) {
    const bool tight = std::exchange(tight_comma_, false) && !number.spaced;
    const bool digit_first = is_digit(number.text.front());
    const bool digit_before = std::exchange(after_digit_, is_digit(number.text.back()));
    if (!std::exchange(any_number_, true)) return std::nullopt;

    if (tight && digit_before && digit_first && !between_digits_) between_digits_ = comma_;
    other_gap_ = other_gap_ || !tight;
    settled_ = !tight || between_digits_;
    if (digit_first && number.number.like_a_group) {
      return InputError(number.place, in_quotes(number.text) +
                                          " may follow a thousands mark: remove the mark, or put "
                                          "the items in brackets if they are separate");
    }
    if (between_digits_ && other_gap_) {
      return InputError(
          *between_digits_,
          "this may be a decimal comma or a thousands mark, since the line also separates "
          "in another way: write plain whole numbers, or put the items in brackets");
    }
    return std::nullopt;
  }

  /// Whether the last number ended in a digit, as every plain number does.
  [[nodiscard]] bool after_digit() const { return after_digit_; }

  /// Whether more gaps like the last could not change what is known.
  [[nodiscard]] bool settled() const { return settled_; }

  /// The first comma that stands between two digits.
  [[nodiscard]] std::optional<Place> between_digits() const { return between_digits_; }

 private:
  static bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

  bool any_number_ = false;
  bool after_digit_ = false;
  bool tight_comma_ = false;
  bool other_gap_ = false;
  bool settled_ = false;
  Place comma_;
  std::optional<Place> between_digits_;
};

}  // namespace twoends::input
