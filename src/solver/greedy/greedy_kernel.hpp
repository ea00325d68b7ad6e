// The inner loop of optimal against greedy.
//
// A cell O[i] of length L is the greedy player's final total on items i .. i+L-1, with the optimal
// player to move. One level of the recurrence advances two lengths:
//
//     H[i]  = a[i] <= a[i+L] ? O[i] + a[i+L] : O[i+1] + a[i]     greedy moves (< for ties left)
//     O'[i] = min(H[i], H[i+1])                                  optimal moves
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <twoends/game.hpp>

#include "base/buffer.hpp"
#include "base/items.hpp"

namespace twoends::solver {

/// A tile whose height is a multiple of this is advanced at full speed.
constexpr std::size_t full_speed_height = 24;

/// In a tile narrower than this, laying out the stripes costs more than it saves.
constexpr std::size_t least_striped_width = 512;

/// A trapezoid of cells. Its height, which is even, is `from.size() - to.size()`.
struct Tile {
  Items items;             ///< From the first item of the first cell.
  std::size_t length = 0;  ///< Of the cells in `from`.
  Items from;
  std::span<Item> to;
  End tie = End::right;
};

/// Fills `tile.to`. `scratch` is working memory, worth keeping from one call to the next.
void advance_tile(const Tile& tile, Buffer<std::byte>& scratch);

}  // namespace twoends::solver
