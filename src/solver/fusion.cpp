#include "solver/fusion.hpp"

#include <algorithm>

#include "solver/fusion_kernel.hpp"
#include "solver/limits.hpp"

namespace twoends::solver {
namespace {

/// Fewer items than this go straight to the stack.
constexpr std::size_t least_for_vectors = 64;

/// After a chunk that the vector passes could not thin, this many chunks do without them. Such rows
/// are regular ones, on which the stack's branches are predicted and it is fast by itself.
constexpr int chunks_skipped = 31;

/// Fuses a row chunk by chunk. The vector passes take out most cuts, and a stack does the rest.
template <bool WithPlaces>
class Fuser {
 public:
  explicit Fuser(std::size_t length) {
    reserve(std::min(length, fusion_chunk) + 1);
    push(
        1, [](std::size_t /*i*/) { return Item{0}; }, [](std::size_t /*i*/) { return 0; });
  }

  void add(Items chunk) {
    reserve(chunk.size());
    Item strength = residue_.strengths.end()[-1];  // The last cut is never fused away.
    if (chunk.size() < least_for_vectors || skip_ > 0) {
      --skip_;
      push(
          chunk.size(), [&](std::size_t i) { return strength = across(strength, chunk[i]); },
          [&](std::size_t i) { return length_ + i + 1; });
    } else {
      std::array<ChunkCuts, 2> room;
      const Survivors cuts = thin_chunk(chunk, strength, WithPlaces, room);
      skip_ = cuts.strengths.size() > chunk.size() / 4 * 3 ? chunks_skipped : 0;
      push(
          cuts.strengths.size(), [&](std::size_t i) { return cuts.strengths[i]; },
          [&](std::size_t i) { return length_ + static_cast<std::size_t>(cuts.places[i]); });
    }
    length_ += chunk.size();
  }

  Residue finish() { return std::move(residue_); }

 private:
  void reserve(std::size_t cuts) {
    residue_.strengths.room_for(cuts);
    if constexpr (WithPlaces) residue_.places.room_for(cuts);
  }

  /// The scores do not care which residue they come from, so they fuse y = x too, and a row of
  /// equal items then leaves nothing to store.
  static bool fuses(const Item* last, Item next) {
    if constexpr (WithPlaces) return is_peak(last[-2], last[-1], last[0], next);
    return last[0] <= last[-2] && last[-1] <= next;
  }

  template <class StrengthOf, class PlaceOf>
  void push(std::size_t count, const StrengthOf& strength_of, const PlaceOf& place_of) {
    Item* const strengths = residue_.strengths.data();
    std::uint32_t* const places = residue_.places.data();
    std::size_t size = residue_.strengths.size();
    for (std::size_t i = 0; i < count; ++i) {
      const Item strength = strength_of(i);
      while (size >= 3 && fuses(strengths + size - 1, strength)) size -= 2;
      strengths[size] = strength;
      if constexpr (WithPlaces) places[size] = static_cast<std::uint32_t>(place_of(i));
      ++size;
    }
    residue_.strengths.resize(size);
    if constexpr (WithPlaces) residue_.places.resize(size);
  }

  Residue residue_;
  std::size_t length_ = 0;
  int skip_ = 0;
};

template <class Visit>
void for_each_chunk(Items row, const Progress& progress, const Visit& visit) {
  for (std::size_t done = 0; done < row.size(); done += fusion_chunk) {
    progress.step(done, row.size());
    visit(row.subspan(done, std::min(fusion_chunk, row.size() - done)));
  }
}

}  // namespace

Residue fuse(Items row, const Progress& progress) {
  Fuser<true> fuser(row.size());
  for_each_chunk(row, progress, [&](Items chunk) { fuser.add(chunk); });
  return fuser.finish();
}

Scores fuse_for_scores(Items row, const Progress& progress) {
  Tally tally;
  Fuser<false> fuser(row.size());
  for_each_chunk(row, progress, [&](Items chunk) {
    tally.add(chunk);
    fuser.add(chunk);
  });
  return split(tally.total(), fuser.finish().play([](End /*end*/, std::size_t /*block*/) {}));
}

}  // namespace twoends::solver
