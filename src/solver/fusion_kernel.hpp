// The vector form of fusion: deleting all the peaks of a chunk at once, pass after pass.
#pragma once

#include <array>
#include <cstddef>

#include "solver/fusion.hpp"

namespace twoends::solver {

/// Room for the cuts of one chunk. It starts uninitialised: filling it would cost a pass.
struct ChunkCuts {
  /// Slots kept free at each end, for the guards that let a pass read past the real cuts.
  static constexpr std::size_t margin = 16;

  alignas(64) std::array<Item, fusion_chunk + 2 * margin> strengths;
  alignas(64) std::array<Item, fusion_chunk + 2 * margin> places;
};

struct Survivors {
  Items strengths;
  const Item* places;  ///< Counted from the start of the chunk, and only if they were asked for.
};

/// The cuts that follow each item of `chunk`, less those that the passes fuse away. `strength` is
/// that of the cut before the chunk. Passes stop when they no longer pay, so peaks may be left.
Survivors thin_chunk(Items chunk, Item strength, bool with_places, std::array<ChunkCuts, 2>& room);

}  // namespace twoends::solver
