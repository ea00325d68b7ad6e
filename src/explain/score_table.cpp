#include "explain/score_table.hpp"

#include <algorithm>

#include "solver/position.hpp"

namespace twoends::explain {

bool ScoreTable::on_best_line(Cell cell) const {
  return std::find(best.begin(), best.end(), cell) != best.end();
}

ScoreTable score_table(const ExplainedGame& game, std::size_t longest, CellKind kind) {
  const std::size_t n = game.items.size();
  const Margins margins(game.items, game.rules);
  ScoreTable table;
  table.kind = kind;
  table.rows.resize(n);
  for (std::size_t i = 0; i < n; ++i) {
    Item sum = 0;
    for (std::size_t length = 1; length <= std::min(n - i, longest); ++length) {
      sum += game.items[i + length - 1];
      const Item margin = margins.of(Player::first, {i, i + length - 1});
      table.rows[i].push_back(kind == CellKind::margin ? margin : split(sum, margin).first);
    }
  }
  solver::Position position(game.items, game.rules);
  for (const End end : game.best.line.ends) {
    if ((position.mover() == Player::first || takes_one_move(kind, game.rules)) &&
        position.length() <= longest) {
      table.best.push_back({position.start(), position.start() + position.length() - 1});
    }
    position.play(end);
  }
  return table;
}

}  // namespace twoends::explain
