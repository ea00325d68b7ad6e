// The rules of a game and its outcome.
#pragma once

#include <cstdint>

namespace twoends {

enum class Strategy : std::uint8_t {
  optimal,  ///< Maximises its own score, knowing the other player's strategy.
  greedy,   ///< Takes the larger end.
};

enum class Shape : std::uint8_t {
  row,
  ring,  ///< The first move takes any item k, and leaves the row k+1 ... n-1, 0 ... k-1.
};

enum class End : std::uint8_t { left, right };
enum class Player : std::uint8_t { first, second };
enum class Winner : std::uint8_t { first, second, draw };

struct Rules {
  Strategy first = Strategy::optimal;
  Strategy second = Strategy::optimal;
  /// The end that a greedy player takes when both are equal. A greedy player opens a ring with its
  /// largest item: the last such under `right`, the first under `left`.
  End tie = End::right;
  Shape shape = Shape::row;

  friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

/// The sum of the items that each player took.
struct Scores {
  std::int64_t first = 0;
  std::int64_t second = 0;

  [[nodiscard]] constexpr std::int64_t margin() const { return first - second; }

  [[nodiscard]] constexpr Winner winner() const {
    if (first == second) return Winner::draw;
    return first > second ? Winner::first : Winner::second;
  }

  friend constexpr bool operator==(const Scores&, const Scores&) = default;
};

}  // namespace twoends
