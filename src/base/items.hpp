// The small vocabulary that all private code shares.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <twoends/game.hpp>
#include <vector>

namespace twoends {

using Item = std::int64_t;
using Items = std::span<const Item>;
using Row = std::vector<Item>;

struct Game {
  Items items;
  Rules rules;
};

/// 0 for left and 1 for right. Arithmetic on this replaces branches that no CPU could predict.
constexpr std::size_t index_of(End end) { return static_cast<std::size_t>(end); }

constexpr End other(End end) { return static_cast<End>(1 - index_of(end)); }

/// 1, -1, 1, ...: the sign of a term in an alternating sum.
constexpr Item sign_after(std::size_t terms) { return 1 - 2 * static_cast<Item>(terms % 2); }

constexpr Player other(Player player) {
  return player == Player::first ? Player::second : Player::first;
}

/// Who moves after `moves` moves.
constexpr Player player_after(std::size_t moves) {
  return moves % 2 == 0 ? Player::first : Player::second;
}

constexpr Strategy strategy_of(Player player, const Rules& rules) {
  return player == Player::first ? rules.first : rules.second;
}

constexpr Item score_of(Player player, const Scores& scores) {
  return player == Player::first ? scores.first : scores.second;
}

/// The rules of the row that is left after one move, as a game of its own: the seats swap.
constexpr Rules after_one_move(const Rules& rules) {
  return {.first = rules.second, .second = rules.first, .tie = rules.tie, .shape = Shape::row};
}

/// The scores that share `total` and differ by `margin`.
constexpr Scores split(Item total, Item margin) {
  return {.first = (total + margin) / 2, .second = (total - margin) / 2};
}

}  // namespace twoends
