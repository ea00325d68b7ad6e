// What the reader makes of each character.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace twoends::input {

enum class Class : std::uint8_t {
  letter,
  digit,
  symbol,  ///< Anything else that may be part of a word.
  space,
  line_end,
  separator,
  colon,
  open,
  close,
  invalid,  ///< Not UTF-8, or a NUL.
};

struct Character {
  Class type = Class::invalid;
  std::size_t bytes = 1;

  [[nodiscard]] bool in_word() const { return type <= Class::symbol; }
};

/// The character at the start of `text`, which is not empty. CR LF counts as one.
Character first_character(std::string_view text);

/// Whether `text`, which starts with #, goes on as a spreadsheet's errors do in every language:
/// with a word in capitals, or a capital and then ! or ?, and no more words.
bool starts_with_error_cell(std::string_view text);

}  // namespace twoends::input
