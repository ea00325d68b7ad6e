// The vector form of fusion: deleting all the peaks of a chunk at once, pass after pass.
#pragma once

#include <array>
#include <cstddef>

#include "solver/optimal/fusion.hpp"

namespace twoends::solver {

/// Room for the cuts of one chunk. It starts uninitialised: filling it would cost a pass.
struct ChunkCuts {
  /// A pass reads up to a vector and two cuts past the last real one.
  static constexpr std::size_t capacity = fusion_chunk + 16;

  alignas(64) std::array<Item, capacity> strengths;
  alignas(64) std::array<Item, capacity> places;  ///< Counted from the start of the chunk.
};

/// Fills `cuts` with the cuts that follow each item of `chunk`, less those that the passes fuse
/// away, and returns their number. `strength` is that of the cut before the chunk. Passes stop when
/// they no longer pay, so peaks may be left.
std::size_t thin_chunk(Items chunk, Item strength, bool with_places, ChunkCuts& cuts);

}  // namespace twoends::solver
