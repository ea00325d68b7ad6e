// Two optimal players: fusion gives the scores and the line, and a window values a given line.
#include <algorithm>

#include "solver/fusion.hpp"
#include "solver/ring.hpp"
#include "solver/solver.hpp"
#include "solver/window.hpp"

namespace twoends::solver {
namespace {

Scores scores(const Job& row) { return fuse_for_scores(row.items, row.progress); }

/// Fills in the margins of all earlier positions, by growing the last one, which begins at `start`
/// and has this `residue`, back out to the whole row.
void undo_moves(const Job& row, std::span<const End> given, std::size_t start,
                const Residue& residue, Buffer<Item>& margins) {
  Window window({residue.strengths[0]}, residue.strengths.size() + given.size());
  for (std::size_t cut = 1; cut < residue.strengths.size(); ++cut) {
    window.push(End::right, {residue.strengths[cut]});
  }
  // Each margin is first found less what the moves before it gained, which is not known yet.
  std::size_t end = start + row.items.size() - given.size();
  Item gained_since = 0;
  for (std::size_t k = given.size(); k-- > 0;) {
    row.progress.step(given.size() - k, given.size());
    const bool left = given[k] == End::left;
    start -= left ? 1 : 0;
    end += left ? 0 : 1;
    const Item item = row.items[left ? start : end - 1];
    window.push(given[k], {across(window.cut(given[k], 0).strength, item)});
    const Item sign = k % 2 == 0 ? 1 : -1;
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
  const Item margin = residue.play([&](End end, std::size_t block) {
    move = std::fill_n(move, residue.places[block + 1] - residue.places[block], end);
  });

  analysis.margins.resize(given.size() + 1);
  analysis.margins[given.size()] = given.size() % 2 == 0 ? margin : -margin;
  if (!given.empty()) undo_moves(row, given, start, residue, analysis.margins);
  return analysis;
}

}  // namespace

const Solver both_optimal{scores, analyse, ring_openings};

}  // namespace twoends::solver
