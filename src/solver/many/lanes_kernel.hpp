// Many short rows at once: the textbook table in one row, with a game in each lane of a vector.
#pragma once

#include <cstddef>
#include <span>
#include <twoends/game.hpp>

#include "base/items.hpp"

namespace twoends::solver {

/// The table is quadratic, so longer games are faster one by one.
constexpr std::size_t longest_in_lanes = 64;

/// `items` holds a row of `length` for each of `scores`, and at least one player is optimal.
/// Throws if a row is past the limit on its sum.
void solve_in_lanes(Items items, std::size_t length, const Rules& rules, std::span<Scores> scores);

}  // namespace twoends::solver
