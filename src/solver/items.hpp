// The small vocabulary that all private code shares.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <twoends/game.hpp>

namespace twoends {

using Item = std::int64_t;
using Items = std::span<const Item>;

constexpr End other(End end) { return end == End::left ? End::right : End::left; }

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
