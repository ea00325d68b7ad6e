// Opening k leaves the n - 1 items from k + 1 in the doubled row, so a window slides along that.
#include "solver/optimal/ring.hpp"

#include <cstdint>

#include "solver/optimal/end_blocks.hpp"
#include "solver/optimal/window.hpp"

namespace twoends::solver {

std::vector<Item> ring_openings(const Job& ring) {
  const std::size_t n = ring.items.size();
  const Buffer<Item> q = cut_strengths(ring.items, Shape::ring, ring.progress.part(0, 0.1));
  const Buffer<std::uint32_t> next = first_block_ends(q, ring.progress.part(0.1, 0.3));
  const Progress progress = ring.progress.part(0.3, 1);
  const auto cut = [&](std::size_t place) {
    return Cut{q[place], static_cast<std::uint32_t>(place)};
  };

  Window window(cut(0), n);
  for (std::size_t end = 1; end < n; ++end) {
    progress.step(end, 2 * n);
    window.push(End::right, cut(end));
  }

  std::vector<Item> margins(n);
  std::vector<std::size_t> pieces;
  for (std::size_t k = 0; k < n; ++k) {
    progress.step(n + k, 2 * n);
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
