// The margin of a row that grows and shrinks at both ends, between two optimal players.
#pragma once

#include <array>
#include <cstddef>

#include "solver/buffer.hpp"
#include "solver/fusion.hpp"

namespace twoends::solver {

struct Cut {
  Item strength = 0;
  std::size_t place = 0;  ///< The owner's label for the cut. The window only carries it.
};

/// Holds the residue in a deque. A push or pop takes amortised O(log n).
class Window {
 public:
  /// An empty window at `cut`, which will never hold more than `capacity` blocks.
  Window(Cut cut, std::size_t capacity) {
    while (mask_ < capacity) mask_ = 2 * mask_ + 1;
    cuts_.resize(mask_ + 1);
    cuts_[0] = cut;
  }

  [[nodiscard]] Item margin() const { return margin_; }

  /// The cut that lies `depth` blocks in from `side`.
  [[nodiscard]] const Cut& cut(End side, std::size_t depth) const {
    return cuts_[(ends_[index(side)] + depth * inwards(side)) & mask_];
  }

  /// Moves `side` out to `next`, over one item or one fully fused block.
  void push(End side, Cut next) {
    while (blocks() >= 2 && makes_peak(side, next.strength)) {
      pop(side);
      pop(side);
    }
    ends_[index(side)] -= inwards(side);
    cuts_[ends_[index(side)] & mask_] = next;
    toggle(side);
  }

  /// Drops the whole block at `side`.
  void pop(End side) {
    toggle(side);
    ends_[index(side)] += inwards(side);
  }

 private:
  static constexpr std::size_t index(End side) { return static_cast<std::size_t>(side); }

  /// 1 or -1. Positions in the deque wrap round, and only their low bits count.
  static constexpr std::size_t inwards(End side) { return 1 - 2 * index(side); }

  [[nodiscard]] std::size_t blocks() const { return ends_[1] - ends_[0]; }
  [[nodiscard]] Item q(End side, std::size_t depth) const { return cut(side, depth).strength; }

  [[nodiscard]] bool makes_peak(End side, Item next) const {
    return side == End::left ? is_peak(next, q(side, 0), q(side, 1), q(side, 2))
                             : is_peak(q(side, 2), q(side, 1), q(side, 0), next);
  }

  /// Adds the block x at `side` to the margin, or takes it out: the step is its own inverse.
  ///
  /// The margin is the alternating sum of the blocks from largest to smallest. Those larger than x
  /// form a run at the far end, and keep their signs. All the others change theirs.
  void toggle(End side) {
    const End far = other(side);
    const Item x = between(q(side, 0), q(side, 1));
    std::size_t larger = 0;
    for (std::size_t range = blocks(); range > 1; range -= range / 2) {
      const std::size_t probe = larger + range / 2;
      larger = between(q(far, probe - 1), q(far, probe)) > x ? probe : larger;
    }
    const Item sign = larger % 2 == 0 ? 1 : -1;
    const Item run = sign * q(far, larger) - q(far, 0);  // Its alternating sum telescopes.
    margin_ = 2 * run - margin_ + sign * x;
  }

  Buffer<Cut> cuts_;
  std::size_t mask_ = 0;
  std::array<std::size_t, 2> ends_{};  ///< Where the outermost cuts are, by side.
  Item margin_ = 0;
};

}  // namespace twoends::solver
