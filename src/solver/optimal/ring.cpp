// Opening k leaves the n - 1 items from k + 1 in the doubled row, so a window slides along that.
#include "solver/optimal/ring.hpp"

#include <cstdint>

#include "solver/optimal/window.hpp"

namespace twoends::solver {
namespace {

Buffer<Item> doubled_strengths(Items items) {
  Buffer<Item> q;
  q.room_for(2 * items.size() + 1);
  q.push_back(0);
  for (int lap = 0; lap < 2; ++lap) {
    for (const Item item : items) q.push_back(across(q.end()[-1], item));
  }
  return q;
}

/// For each cut, where the first block ends in the residue of everything to its right. Following
/// these links from a cut lists that residue, so they are also the stack that fuses it.
Buffer<std::uint32_t> first_block_ends(const Buffer<Item>& q) {
  const auto last = static_cast<std::uint32_t>(q.size() - 1);
  Buffer<std::uint32_t> next;
  next.resize(q.size());
  next[last] = last;
  for (std::uint32_t start = last; start-- > 0;) {
    std::uint32_t end = start + 1;
    while (next[end] != last && is_peak(q[start], q[end], q[next[end]], q[next[next[end]]])) {
      end = next[next[end]];
    }
    next[start] = end;
  }
  return next;
}

}  // namespace

std::vector<Item> ring_openings(const Job& ring) {
  const std::size_t n = ring.items.size();
  const Buffer<Item> q = doubled_strengths(ring.items);
  const Buffer<std::uint32_t> next = first_block_ends(q);
  const auto cut = [&](std::size_t place) {
    return Cut{q[place], static_cast<std::uint32_t>(place)};
  };

  Window window(cut(0), n);
  for (std::size_t end = 1; end < n; ++end) {
    ring.progress.step(end, 2 * n);
    window.push(End::right, cut(end));
  }

  std::vector<Item> margins(n);
  std::vector<std::size_t> pieces;
  for (std::size_t k = 0; k < n; ++k) {
    ring.progress.step(n + k, 2 * n);
    window.push(End::right, cut(k + n));
    // Item k leaves: drop its whole block, and put the rest of that block back in pieces.
    const std::size_t block_end = window.cut(End::left, 1).place;
    window.pop(End::left);
    for (std::size_t piece = k + 1; piece < block_end; piece = next[piece]) pieces.push_back(piece);
    for (; !pieces.empty(); pieces.pop_back()) window.push(End::left, cut(pieces.back()));
    margins[k] = ring.items[k] - window.margin();
  }
  return margins;
}

}  // namespace twoends::solver
