// Cut i goes if block (i, i+1) or block (i-1, i) is a peak. Write c[i] for q[i+2] < q[i]. Block
// (i, i+1) is a peak when c[i-1] holds and c[i] does not, so three compares decide a vector of
// cuts:
//
//     goes[i] = (c[i-1] and not c[i]) or (c[i-2] and not c[i-1])
//
// Two peaks are never neighbours, and fusing one leaves the others peaks, so all may go at once.
#include "solver/fusion_kernel.hpp"

#include <limits>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/fusion_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace twoends::solver::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// With fewer cuts than this, another pass costs more than it saves the stack.
constexpr std::size_t least_for_a_pass = 16;

/// Copies the cuts that stay from `from` to `to`, and returns their number.
template <bool WithPlaces>
std::size_t pass(ChunkCuts& from, std::size_t count, ChunkCuts& to) {
  const hn::CappedTag<Item, 8> d;
  const std::size_t lanes = hn::Lanes(d);
  Item* const q = from.strengths.data() + ChunkCuts::margin;
  const Item* const places = from.places.data() + ChunkCuts::margin;
  Item* const kept_q = to.strengths.data() + ChunkCuts::margin;
  Item* const kept_places = to.places.data() + ChunkCuts::margin;

  // Guards weaker than any real cut, and falling at the back, are never part of a peak.
  constexpr Item guard = std::numeric_limits<Item>::min() / 2;
  q[-2] = q[-1] = guard;
  for (std::size_t i = 0; i < lanes + 2; ++i) q[count + i] = guard - static_cast<Item>(i);

  std::size_t read = 0;
  std::size_t kept = 0;
  for (; read < count; read += lanes) {
    const auto here = hn::Load(d, q + read);
    const auto c_two_back = hn::Lt(here, hn::LoadU(d, q + read - 2));
    const auto c_one_back = hn::Lt(hn::LoadU(d, q + read + 1), hn::LoadU(d, q + read - 1));
    const auto c_here = hn::Lt(hn::LoadU(d, q + read + 2), here);
    const auto stays =
        hn::Not(hn::Or(hn::AndNot(c_here, c_one_back), hn::AndNot(c_one_back, c_two_back)));
    hn::StoreU(hn::Compress(here, stays), d, kept_q + kept);
    if constexpr (WithPlaces) {
      hn::StoreU(hn::Compress(hn::Load(d, places + read), stays), d, kept_places + kept);
    }
    kept += hn::CountTrue(d, stays);
  }
  return kept - (read - count);  // The guards in the last vector all stayed.
}

template <bool WithPlaces>
Survivors thin_cuts(Items chunk, Item strength, std::array<ChunkCuts, 2>& room) {
  ChunkCuts* cuts = room.data();
  ChunkCuts* spare = cuts + 1;
  std::size_t count = chunk.size();
  for (std::size_t i = 0; i < count; ++i) {
    strength = across(strength, chunk[i]);
    cuts->strengths[ChunkCuts::margin + i] = strength;
    if constexpr (WithPlaces) cuts->places[ChunkCuts::margin + i] = static_cast<Item>(i + 1);
  }
  for (bool pays = true; pays && count >= least_for_a_pass; std::swap(cuts, spare)) {
    const std::size_t kept = pass<WithPlaces>(*cuts, count, *spare);
    pays = kept < count - count / 8;
    count = kept;
  }
  return {{cuts->strengths.data() + ChunkCuts::margin, count},
          cuts->places.data() + ChunkCuts::margin};
}

Survivors thin(Items chunk, Item strength, bool with_places, std::array<ChunkCuts, 2>& room) {
  return with_places ? thin_cuts<true>(chunk, strength, room)
                     : thin_cuts<false>(chunk, strength, room);
}

}  // namespace twoends::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace twoends::solver {

HWY_EXPORT(thin);

Survivors thin_chunk(Items chunk, Item strength, bool with_places, std::array<ChunkCuts, 2>& room) {
  return HWY_DYNAMIC_DISPATCH(thin)(chunk, strength, with_places, room);
}

}  // namespace twoends::solver
#endif
