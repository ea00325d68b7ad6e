// Moves, and lines of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <twoends/error.hpp>
#include <twoends/game.hpp>
#include <vector>

namespace twoends {

/// One move: an end of the row, or the index that opens a ring.
class Move {
 public:
  constexpr Move() = default;

  /// Throws `invalid_argument` if `end` is neither left nor right.
  constexpr Move(End end) : code_(left_code + static_cast<std::int32_t>(end)) {
    if (end > End::right) throw Error(ErrorCode::invalid_argument, "a move has no such enumerator");
  }

  /// Throws `illegal_move` if no game is long enough to have this index.
  [[nodiscard]] static Move open(std::size_t index);

  /// Exactly one of end() and opening() has a value.
  [[nodiscard]] constexpr std::optional<End> end() const {
    if (code_ >= 0) return std::nullopt;
    return static_cast<End>(code_ - left_code);
  }

  [[nodiscard]] constexpr std::optional<std::size_t> opening() const {
    if (code_ < 0) return std::nullopt;
    return static_cast<std::size_t>(code_);
  }

  friend constexpr bool operator==(const Move&, const Move&) = default;

 private:
  static constexpr std::int32_t left_code = -2;  // Right is -1, and an opening is its index.

  std::int32_t code_ = left_code;
};

/// The moves of a game, or of its beginning, in order.
struct Line {
  std::optional<std::size_t> opening{};  ///< On a ring, the index of the first item taken.
  std::vector<End> ends{};

  /// The number of moves, the opening included.
  [[nodiscard]] std::size_t size() const { return ends.size() + (opening ? 1 : 0); }

  /// Move number `index`, from 0, where `index < size()`.
  [[nodiscard]] Move operator[](std::size_t index) const {
    if (!opening) return ends[index];
    return index == 0 ? Move::open(*opening) : ends[index - 1];
  }

  friend bool operator==(const Line&, const Line&) = default;
};

/// Reads "LRRL" or "3LRR". Case does not matter, and spaces and commas may stand between moves.
/// Throws `invalid_argument`, naming the move, on anything else.
[[nodiscard]] Line parse_line(std::string_view text);

[[nodiscard]] std::string to_string(const Line& line);
[[nodiscard]] std::string to_string(Move move);

}  // namespace twoends
