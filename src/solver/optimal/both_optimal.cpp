// Two optimal players: fusion gives the scores and the line, and a window values a given line.
#include <algorithm>

#include "solver/optimal/fusion.hpp"
#include "solver/optimal/ring.hpp"
#include "solver/optimal/window.hpp"
#include "solver/solver.hpp"

namespace twoends::solver {
namespace {

Scores scores(const Job& row) { return fuse_for_scores(row.items, row.progress); }

/// Fills in the margins of all earlier positions, by growing the last one, which begins at `start`
/// and whose residue has these `cuts`, back out to the whole row.
void undo_moves(const Job& row, std::span<const End> given, std::size_t start, Items cuts,
                Buffer<Item>& margins) {
  Window window({cuts[0]}, cuts.size() + given.size());
  for (const Item strength : cuts.subspan(1)) window.push(End::right, {strength});

  // Each margin is first found less what the moves before it gained, which is not known yet.
  Item gained_since = 0;
  for (std::size_t k = given.size(); k-- > 0;) {
    row.progress.step(given.size() - k, given.size());
    const std::size_t right = index_of(given[k]);
    start -= 1 - right;
    const Item item = row.items[start + right * (row.items.size() - k - 1)];
    window.push(given[k], {across(window.cut(given[k], 0).strength, item)});
    const Item sign = sign_after(k);
    gained_since += sign * item;
    margins[k] = sign * window.margin() - gained_since;
  }
  for (Item& margin : margins) margin += gained_since;
}

Analysis analyse(const Job& row, std::span<const End> given) {
  const auto start = static_cast<std::size_t>(std::count(given.begin(), given.end(), End::left));
  const Items rest = row.items.subspan(start, row.items.size() - given.size());
  const Residue residue = fuse(rest, given.empty() ? row.progress : row.progress.part(0, 0));

  // A block is played out from the end at which it was begun.
  Analysis analysis;
  analysis.continuation.assign(rest.size(), End::left);
  End* move = analysis.continuation.data();
  const Item margin = residue.play([&](End end, std::size_t cut) {
    move = std::fill_n(move, residue.places[cut + 1] - residue.places[cut], end);
  });

  analysis.margins.resize(given.size() + 1);
  analysis.margins[given.size()] = sign_after(given.size()) * margin;
  if (!given.empty()) undo_moves(row, given, start, residue.cuts(), analysis.margins);
  return analysis;
}

}  // namespace

const Solver both_optimal{scores, analyse, ring_openings};

}  // namespace twoends::solver
