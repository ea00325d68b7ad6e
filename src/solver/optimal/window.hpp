// The margin of a row that grows and shrinks at both ends, between two optimal players.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/buffer.hpp"
#include "solver/optimal/fusion.hpp"

namespace twoends::solver {

struct Cut {
  Item strength = 0;
  std::uint32_t place = 0;  ///< The owner's label for the cut. The window only carries it.
};

/// Holds the residue in a deque. A push or pop takes amortised O(log n). Which side moves next
/// cannot be predicted, so nothing here branches on it.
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
  [[nodiscard]] const Cut& cut(End side, std::size_t depth) const { return from(side).cut(depth); }

  /// Moves `side` out to `next`, over one item or one fully fused block.
  void push(End side, Cut next) {
    const Side near = from(side);
    const Side far = from(other(side));
    const std::size_t old_blocks = blocks();

    // This is is_peak(), seen from either side: of two equal cuts, the one on the right stays.
    const auto on_right = static_cast<Item>(index_of(side));
    std::size_t fused = 0;
    while (fused + 2 <= old_blocks && near.q(fused + 1) < next.strength + on_right &&
           near.q(fused) <= near.q(fused + 2) - on_right) {
      fused += 2;
    }

    const Item block = between(next.strength, near.q(fused));
    if (fused == old_blocks || block >= far.block(0)) {
      margin_ = between(next.strength, near.q(0)) - margin_;  // Taking it back is a best move.
    } else {
      for (std::size_t i = 0; i < fused; ++i) toggle(near.block(i), far, old_blocks - i - 1);
      toggle(block, far, old_blocks - fused);
    }
    ends_[index_of(side)] = near.end + (fused - 1) * near.step;
    cuts_[ends_[index_of(side)] & mask_] = next;
  }

  /// Drops the whole block at `side`.
  void pop(End side) {
    const Side near = from(side);
    toggle(near.block(0), from(other(side)), blocks() - 1);
    ends_[index_of(side)] += near.step;
  }

 private:
  /// The deque as seen from one side. Positions in it wrap around, and only their low bits count.
  struct Side {
    const Cut* cuts;
    std::size_t mask;
    std::size_t end;
    std::size_t step;  ///< Inwards: 1 or -1.

    [[nodiscard]] const Cut& cut(std::size_t depth) const {
      return cuts[(end + depth * step) & mask];
    }
    [[nodiscard]] Item q(std::size_t depth) const { return cut(depth).strength; }
    [[nodiscard]] Item block(std::size_t depth) const { return between(q(depth), q(depth + 1)); }
  };

  [[nodiscard]] Side from(End side) const {
    return {cuts_.data(), mask_, ends_[index_of(side)], 1 - 2 * index_of(side)};
  }

  [[nodiscard]] std::size_t blocks() const { return ends_[1] - ends_[0]; }

  /// How many of the first `count` blocks from `side` are larger than `x`. They all come first.
  static std::size_t run_above(Item x, const Side& side, std::size_t count) {
    // The run is mostly short, and looking at a few blocks at once beats a chain of probes.
    constexpr std::size_t few = 3;
    std::size_t run = 0;
    if (count > few && side.block(few) <= x) {
      for (std::size_t i = 0; i < few; ++i) run += static_cast<std::size_t>(side.block(i) > x);
      return run;
    }
    for (std::size_t range = count + 1; range > 1; range -= range / 2) {
      run = side.block(run + range / 2 - 1) > x ? run + range / 2 : run;
    }
    return run;
  }

  /// Adds a block x to the margin, or takes it out: the step is its own inverse. It lies just
  /// beyond the first `count` blocks from `far`.
  ///
  /// The margin is the alternating sum of the blocks from largest to smallest. Those larger than x
  /// form a run at the far side, and keep their signs. All the others change theirs.
  void toggle(Item x, const Side& far, std::size_t count) {
    const std::size_t larger = run_above(x, far, count);
    const Item sign = sign_after(larger);
    const Item run = sign * far.q(larger) - far.q(0);  // Its alternating sum telescopes.
    margin_ = 2 * run - margin_ + sign * x;
  }

  Buffer<Cut> cuts_;
  std::size_t mask_ = 0;
  std::array<std::size_t, 2> ends_{};  ///< Where the outermost cuts are, by side.
  Item margin_ = 0;
};

}  // namespace twoends::solver
