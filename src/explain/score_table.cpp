#include "explain/score_table.hpp"

#include <algorithm>
#include <array>

#include "solver/position.hpp"
#include "solver/reference/table.hpp"

namespace twoends::explain {

bool ScoreTable::on_best_line(Cell cell) const {
  return std::find(best.begin(), best.end(), cell) != best.end();
}

ScoreTable score_table(const ExplainedGame& game, std::size_t longest) {
  const std::size_t n = game.items.size();
  // In one game the first player moves at every second length. Swapping the seats gives the others.
  const std::array<solver::Table, 2> by_parity{
      solver::Table(game.items, game.rules), solver::Table(game.items, after_one_move(game.rules))};
  ScoreTable table;
  table.rows.resize(n);
  for (std::size_t i = 0; i < n; ++i) {
    Item sum = 0;
    for (std::size_t length = 1; length <= std::min(n - i, longest); ++length) {
      sum += game.items[i + length - 1];
      table.rows[i].push_back(split(sum, by_parity[(n - length) % 2].margin(i, length)).first);
    }
  }
  solver::Position position(game.items, game.rules);
  for (const End end : game.best.line.ends) {
    if (position.mover() == Player::first && position.length() <= longest) {
      table.best.push_back({position.start(), position.start() + position.length() - 1});
    }
    position.play(end);
  }
  return table;
}

}  // namespace twoends::explain
