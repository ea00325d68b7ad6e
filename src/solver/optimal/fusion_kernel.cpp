// Write c[i] for q[i+2] < q[i]. Block (i, i+1) is a peak when c[i-1] holds and c[i] does not, and
// then both its cuts go. So one compare, and a little work on its bits, decides a vector of cuts.
//
// Two peaks are never neighbours, and fusing one leaves the others peaks, so all may go at once.
#include "solver/optimal/fusion_kernel.hpp"

#include <limits>
#include <numeric>

#include "base/vectors.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/optimal/fusion_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace twoends::solver::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// With fewer cuts than this, another pass costs more than it saves the stack.
constexpr std::size_t least_for_a_pass = 32;

constexpr std::size_t most_lanes = 8;

/// For each set of lanes, their numbers in order, a byte each. Highway's Compress() does this job,
/// but GCC copies its table to the stack on every call, which makes a pass ten times slower.
constexpr auto lane_lists = [] {
  std::array<std::uint64_t, 1 << most_lanes> lists{};
  for (std::size_t set = 0; set < lists.size(); ++set) {
    for (std::size_t lane = most_lanes; lane-- > 0;) {
      if ((set >> lane & 1) != 0) lists[set] = lists[set] << 8 | lane;
    }
  }
  return lists;
}();

/// Moves the cuts that stay to the front, and returns their number.
template <bool WithPlaces>
std::size_t pass(ChunkCuts& cuts, std::size_t count, const Item* to_fetch) {
  const hn::CappedTag<Item, most_lanes> d;
  const hn::RebindToUnsigned<decltype(d)> du;
  const std::size_t lanes = hn::Lanes(d);
  Item* const q = cuts.strengths.data();
  Item* const places = cuts.places.data();

  // Guards that are weaker than any real cut, and falling, are never part of a peak.
  constexpr Item guard = std::numeric_limits<Item>::min() / 2;

  for (std::size_t i = 0; i < most_lanes + 2; ++i) q[count + i] = guard - static_cast<Item>(i);

  const auto byte_of_lane = hn::Iota(du, 0);
  unsigned last_c = 0;  // These two carry a bit from one round to the next.
  unsigned last_peak = 0;
  std::size_t read = 0;
  std::size_t kept = 0;
  // The work on bits is for eight cuts at a time, however many vectors those are.
  for (; read < count; read += most_lanes) {
    hwy::Prefetch(to_fetch + read / 2);
    unsigned c = 0;
    HWY_UNROLL(8)
    for (std::size_t k = 0; k < most_lanes; k += lanes) {
      std::array<std::uint8_t, 8> mask{};
      hn::StoreMaskBits(d, hn::Lt(hn::LoadU(d, q + read + k + 2), hn::Load(d, q + read + k)),
                        mask.data());
      c |= unsigned{mask[0]} << k;
    }
    const unsigned peaks = (c << 1 | last_c) & ~c;
    const unsigned staying = ~(peaks | peaks << 1 | last_peak);
    last_c = c >> (most_lanes - 1);
    last_peak = peaks >> (most_lanes - 1) & 1;

    HWY_UNROLL(8)
    for (std::size_t k = 0; k < most_lanes; k += lanes) {
      const unsigned stay = staying >> k & ((1U << lanes) - 1);
      const auto list = hn::And(hn::TableLookupBytes(hn::Set(du, lane_lists[stay]), byte_of_lane),
                                hn::Set(du, 0xFF));
      const auto order = hn::IndicesFromVec(d, hn::BitCast(d, list));
      hn::StoreU(hn::TableLookupLanes(hn::Load(d, q + read + k), order), d, q + kept);
      if constexpr (WithPlaces) {
        hn::StoreU(hn::TableLookupLanes(hn::Load(d, places + read + k), order), d, places + kept);
      }
      kept += hwy::PopCount(stay);
    }
  }
  return kept - (read - count);  // The guards in the last round all stayed.
}

template <bool WithPlaces>
std::size_t thin_cuts(const Chunk& chunk, Item strength, ChunkCuts& cuts) {
  std::size_t count = chunk.items.size();
  // This loop and the first pass take about as long, so each fetches half of the next chunk.
  for_each_cut<2>(chunk, strength, [&](std::size_t i, Item next) { cuts.strengths[i] = next; });
  if constexpr (WithPlaces) std::iota(cuts.places.begin(), cuts.places.begin() + count, 1);
  for (bool pays = true; pays && count >= least_for_a_pass;) {
    const std::size_t kept = pass<WithPlaces>(cuts, count, &chunk.upcoming[chunk.items.size() / 2]);
    pays = kept < count - count / 8;
    count = kept;
  }
  return count;
}

std::size_t thin(const Chunk& chunk, Item strength, bool with_places, ChunkCuts& cuts) {
  return with_places ? thin_cuts<true>(chunk, strength, cuts)
                     : thin_cuts<false>(chunk, strength, cuts);
}

}  // namespace twoends::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace twoends::solver {

std::size_t thin_chunk(const Chunk& chunk, Item strength, bool with_places, ChunkCuts& cuts) {
  return TWOENDS_DISPATCH(thin)(chunk, strength, with_places, cuts);
}

}  // namespace twoends::solver
#endif
