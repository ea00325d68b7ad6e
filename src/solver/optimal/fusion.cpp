#include "solver/optimal/fusion.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "solver/limits.hpp"
#include "solver/optimal/fusion_kernel.hpp"

namespace twoends::solver {
namespace {

/// After a chunk that the vector passes could not thin, this many chunks do without them. Such rows
/// are regular ones, on which the stack's branches are predicted and it is fast by itself.
constexpr int chunks_skipped = 31;

/// Pushes cuts onto a residue that has room for them. The top three stay in registers.
template <bool WithPlaces>
class Stack {
 public:
  explicit Stack(Residue& residue)
      : q_(residue.strengths.data()),
        places_(residue.places.data()),
        size_(residue.strengths.size()),
        q0_(q_[size_ - 3]),
        q1_(q_[size_ - 2]),
        q2_(q_[size_ - 1]) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Item top() const { return q2_; }

  void push(Item next, std::size_t place) {
    // The scores do not care which residue they come from, so they fuse y = x too, and a row of
    // equal items then leaves nothing to store.
    while (WithPlaces ? is_peak(q0_, q1_, q2_, next) : q2_ <= q0_ && q1_ <= next) {
      size_ -= 2;
      q2_ = q0_;
      q1_ = q_[size_ - 2];
      q0_ = q_[size_ - 3];
    }
    if constexpr (WithPlaces) places_[size_] = static_cast<std::uint32_t>(place);
    q_[size_++] = next;
    q0_ = std::exchange(q1_, std::exchange(q2_, next));
  }

 private:
  Item* q_;
  std::uint32_t* places_;
  std::size_t size_;
  Item q0_;
  Item q1_;
  Item q2_;
};

/// Fuses a row chunk by chunk. The vector passes take out most cuts, and the stack does the rest.
template <bool WithPlaces>
class Fuser {
 public:
  explicit Fuser(std::size_t length) {
    reserve(Residue::guards + 1 + std::min(length, fusion_chunk));
    resize(Residue::guards + 1);
    std::fill_n(residue_.strengths.data(), Residue::guards, std::numeric_limits<Item>::min());
    residue_.strengths[Residue::guards] = 0;
    if constexpr (WithPlaces) residue_.places[Residue::guards] = 0;
  }

  void add(const Chunk& chunk) {
    const std::size_t size = chunk.items.size();
    reserve(size);
    Stack<WithPlaces> stack(residue_);  // Its top is the cut before the chunk: the last never goes.
    const std::size_t start = length_;
    if (size < least_for_vectors || skip_ > 0) {
      --skip_;
      for_each_cut<1>(chunk, stack.top(),
                      [&](std::size_t i, Item next) { stack.push(next, start + i + 1); });
    } else {
      ChunkCuts cuts;
      const std::size_t count = thin_chunk(chunk, stack.top(), WithPlaces, cuts);
      skip_ = count > size / 4 * 3 ? chunks_skipped : 0;
      for (std::size_t i = 0; i < count; ++i) {
        stack.push(cuts.strengths[i],
                   WithPlaces ? start + static_cast<std::size_t>(cuts.places[i]) : 0);
      }
    }
    resize(stack.size());
    length_ += size;
  }

  Residue finish() { return std::move(residue_); }

 private:
  void reserve(std::size_t cuts) {
    residue_.strengths.room_for(cuts);
    if constexpr (WithPlaces) residue_.places.room_for(cuts);
  }

  void resize(std::size_t cuts) {
    residue_.strengths.resize(cuts);
    if constexpr (WithPlaces) residue_.places.resize(cuts);
  }

  Residue residue_;
  std::size_t length_ = 0;
  int skip_ = 0;
};

template <class Visit>
void for_each_chunk(Items row, const Progress& progress, const Visit& visit) {
  for (std::size_t done = 0; done < row.size(); done += fusion_chunk) {
    progress.step(done, row.size());
    const std::size_t size = std::min(fusion_chunk, row.size() - done);
    visit({row.subspan(done, size), row.subspan(std::min(done + size, row.size() - size), size)});
  }
}

}  // namespace

Residue fuse(Items row, const Progress& progress) {
  Fuser<true> fuser(row.size());
  for_each_chunk(row, progress, [&](const Chunk& chunk) { fuser.add(chunk); });
  return fuser.finish();
}

Scores fuse_for_scores(Items row, const Progress& progress) {
  Sums sums;
  Fuser<false> fuser(row.size());
  for_each_chunk(row, progress, [&](const Chunk& chunk) {
    sums = check_sum(chunk.items, sums);
    fuser.add(chunk);
  });
  return split(sums.total, fuser.finish().play([](End /*end*/, std::size_t /*block*/) {}));
}

}  // namespace twoends::solver
