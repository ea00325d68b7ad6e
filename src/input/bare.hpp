// Lines of numbers without brackets: titles, labels, and marks that could be misread.
#pragma once

#include <cstdint>
#include <optional>

#include "input/games.hpp"
#include "input/lists.hpp"

namespace twoends::input {

/// Neighbouring lines that look alike. A long column or table is a single run.
struct LineRun {
  Place place{};            ///< Of the first line's first number.
  std::uint32_t width = 0;  ///< Numbers on each line.
  std::uint32_t lines = 0;
};

struct BareLines {
  Games games;  ///< Its numbers and notes. Which of them form games is the layout's business.
  Buffer<LineRun> runs;
  bool titled = false;
  bool empty_corner = false;  ///< The last title starts further right than the numbers.

  // What makes some layouts doubtful.
  std::optional<Place> comma_between_digits;
  std::optional<Place> space_in_number;
  std::optional<Place> open_comma;  ///< It ends a line of items that have spaces between.
  std::optional<Place> blank_line;  ///< Between lines of numbers.
  std::optional<Place> empty_by_tabs;
  std::optional<Place> empty_first_cell;  ///< Before a separator, on some lines but not all.
};

/// What is wrong with the text as bare numbers. It is no error if the text turns out to have lists.
class UnbracketedInputError : public InputError {
 public:
  explicit UnbracketedInputError(const InputError& error) : InputError(error) {}
  using InputError::InputError;
};

/// Reads the tokens that `finder` passes on from `lexer`, to their end or until it throws
/// UnbracketedInputError.
BareLines read_bare_lines(ListFinder& finder, Lexer& lexer);

}  // namespace twoends::input
