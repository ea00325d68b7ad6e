#include "solver/optimal/end_blocks.hpp"

namespace twoends::solver {

Buffer<Item> cut_strengths(Items items, Shape shape, const Progress& progress) {
  const std::size_t count = items.size() * (shape == Shape::ring ? 2 : 1);
  Buffer<Item> q;
  q.resize(count + 1);
  q[0] = 0;
  for (std::size_t i = 0; i < count; ++i) {
    progress.step(i, count);
    q[i + 1] = across(q[i], items[i < items.size() ? i : i - items.size()]);
  }
  return q;
}

Buffer<std::uint32_t> first_block_ends(const Buffer<Item>& q, const Progress& progress) {
  const auto last = static_cast<std::uint32_t>(q.size() - 1);
  Buffer<std::uint32_t> next;
  next.resize(q.size());
  next[last] = last;
  for (std::uint32_t start = last; start-- > 0;) {
    progress.step(last - start, last);
    std::uint32_t end = start + 1;
    while (next[end] != last && is_peak(q[start], q[end], q[next[end]], q[next[next[end]]])) {
      end = next[next[end]];
    }
    next[start] = end;
  }
  return next;
}

BestEnds::BestEnds(Items items, Shape shape)
    : q_(cut_strengths(items, shape, {})), next_(first_block_ends(q_, {})) {
  previous_.push_back(0);
  for (std::uint32_t end = 1; end < q_.size(); ++end) {
    std::uint32_t start = end - 1;
    while (previous_[start] != 0 &&
           is_peak(q_[previous_[previous_[start]]], q_[previous_[start]], q_[start], q_[end])) {
      start = previous_[previous_[start]];
    }
    previous_.push_back(start);
  }
}

// If the block from one end of the stretch would reach the other, that cut is the strongest of its
// parity in the stretch. So the block beside it is the smallest, and the far end is the best.
End BestEnds::at(std::size_t start, std::size_t length) const {
  const std::size_t end = start + length;
  if (previous_[end] <= start) return End::left;
  if (next_[start] >= end) return End::right;
  return between(q_[start], q_[next_[start]]) >= between(q_[previous_[end]], q_[end]) ? End::left
                                                                                      : End::right;
}

}  // namespace twoends::solver
