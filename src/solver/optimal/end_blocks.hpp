// The block at each end of any stretch of a row, without fusing that stretch.
#pragma once

#include "solver/optimal/fusion.hpp"

namespace twoends::solver {

/// The strengths of the cuts of a row, or of a ring's items twice over.
Buffer<Item> cut_strengths(Items items, Shape shape, const Progress& progress);

/// For each cut, where the first block ends in the residue of everything to its right. Following
/// these links from a cut lists that residue, so they are also the stack that fuses it.
Buffer<std::uint32_t> first_block_ends(const Buffer<Item>& q, const Progress& progress);

/// The best move in any position between two optimal players: O(n) to make, and then O(1).
class BestEnds {
 public:
  BestEnds(Items items, Shape shape);

  /// The end that best_line() takes from the `length` items at `start`.
  [[nodiscard]] End at(std::size_t start, std::size_t length) const;

 private:
  Buffer<Item> q_;
  Buffer<std::uint32_t> next_;
  Buffer<std::uint32_t> previous_;  ///< The mirror image of `next_`.
};

}  // namespace twoends::solver
