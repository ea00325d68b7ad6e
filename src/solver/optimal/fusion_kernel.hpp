// The vector form of fusion: deleting all the peaks of a chunk at once, pass after pass.
#pragma once

#include <hwy/cache_control.h>

#include <array>
#include <cstddef>

#include "solver/optimal/fusion.hpp"

namespace twoends::solver {

struct Chunk {
  Items items;
  Items upcoming;  ///< As many items again, to fetch meanwhile so that memory is never idle.
};

/// Calls `visit(i, strength)` with the strength of the cut after each item of a chunk, and fetches
/// the first 1/Share of the upcoming items.
template <std::size_t Share, class Visit>
HWY_INLINE void for_each_cut(const Chunk& chunk, Item strength, const Visit& visit) {
  constexpr std::size_t cache_line = 8;
  const auto [items, upcoming] = chunk;
  std::size_t i = 0;
  for (; i + cache_line <= items.size(); i += cache_line) {
    hwy::Prefetch(&upcoming[i / Share]);
    HWY_UNROLL(8)
    for (std::size_t k = 0; k < cache_line; ++k) {
      visit(i + k, strength = across(strength, items[i + k]));
    }
  }
  for (; i < items.size(); ++i) visit(i, strength = across(strength, items[i]));
}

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
std::size_t thin_chunk(const Chunk& chunk, Item strength, bool with_places, ChunkCuts& cuts);

}  // namespace twoends::solver
