// Fusion: two optimal players on a row, in O(n). docs/methods.md has the proof.
//
// A peak x < y >= z can be replaced by the one item x - y + z without changing the margin. The code
// works on the cuts between items, where that takes no arithmetic. Give cut 0 the strength q[0] = 0
// and let q[i+1] = -a[i] - q[i]. Then the block between cuts s and e is worth -q[s] - q[e], and a
// fusion deletes the two cuts around the peak:
//
//     q0      q1      q2      q3                     q0                      q3
//      |   x   |   y   |   z   |          ->          |       x - y + z       |
//
//     y > x  is  q2 < q0,     y >= z  is  q1 <= q3
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/buffer.hpp"
#include "base/items.hpp"
#include "solver/progress.hpp"

namespace twoends::solver {

/// Whether the block between the middle two of four neighbouring cuts is a peak. With this one tie
/// rule, the residue is the same in whatever order the peaks are fused.
constexpr bool is_peak(Item q0, Item q1, Item q2, Item q3) { return q2 < q0 && q1 <= q3; }

/// The strength of the cut on the far side of `item` from a cut of strength `near`.
constexpr Item across(Item near, Item item) { return -item - near; }

/// The value of the block between two cuts.
constexpr Item between(Item one, Item another) { return -one - another; }

/// The cuts that are left when no peak is. The blocks between them fall and then rise.
struct Residue {
  /// The arrays start with this many cuts too weak to be in a peak, so a push needs no bounds
  /// check.
  static constexpr std::size_t guards = 2;

  Buffer<Item> strengths{};
  Buffer<std::uint32_t> places{};  ///< How many items lie to the left of each cut.

  [[nodiscard]] Items cuts() const { return {strengths.begin() + guards, strengths.end()}; }

  /// Plays the blocks out and returns the margin. The larger end is always the best. For each block
  /// it calls `take(end, index)`, with the index in the arrays of the cut on the block's left.
  template <class Take>
  [[nodiscard]] Item play(const Take& take) const {
    const Item* const q = strengths.data();
    Item margin = 0;  // Of the player to move, on the blocks taken so far.
    for (std::size_t left = guards, right = strengths.size() - 1; left != right;) {
      const Item on_left = between(q[left], q[left + 1]);
      const Item on_right = between(q[right - 1], q[right]);
      if (on_left >= on_right) {
        take(End::left, left++);
        margin = -margin - on_left;
      } else {
        take(End::right, --right);
        margin = -margin - on_right;
      }
    }
    return cuts().size() % 2 == 0 ? -margin : margin;
  }
};

/// Items go through the vector passes in chunks of this many, whose cuts stay in the L1 cache.
constexpr std::size_t fusion_chunk = 2048;

/// Fewer items than this go straight to the stack.
constexpr std::size_t least_for_vectors = 64;

/// The residue of a row whose sum has been checked.
Residue fuse(Items row, const Progress& progress);

/// The scores alone. It checks the sum as it goes, so that the items are fetched only once.
Scores fuse_for_scores(Items row, const Progress& progress);

}  // namespace twoends::solver
