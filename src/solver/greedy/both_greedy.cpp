// Two greedy players have no choice to make: the game is simply played out.
#include "solver/limits.hpp"
#include "solver/line_builder.hpp"
#include "solver/solver.hpp"

namespace twoends::solver {
namespace {

Scores scores(const Job& row) {
  check_sum(row.items);
  Position position(row.items, row.rules);
  while (!position.over()) {
    row.progress.step(position.moves_made(), row.items.size());
    position.play(position.greedy_move());
  }
  return position.scores();
}

Analysis analyse(const Job& row, std::span<const End> given) {
  const auto never_asked = [](const Position& /*next*/) { return Item{0}; };
  LineBuilder builder(row, given);
  for (std::size_t made = 0; made < row.items.size(); ++made) {
    row.progress.step(made, row.items.size());
    builder.step(never_asked);
  }
  return builder.finish(never_asked);
}

}  // namespace

const Solver both_greedy{scores, analyse, nullptr};

}  // namespace twoends::solver
