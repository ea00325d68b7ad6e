#include "explain/steps.hpp"

#include <twoends/error.hpp>

#include "solver/position.hpp"
#include "text/text.hpp"

namespace twoends::explain {
namespace {

using solver::Position;

/// Whether `move` is the one that the best line makes here.
bool is_played(const Position& position, Move move) {
  return position.index(move) == position.index(position.best_move());
}

/// `start` is the game on the items of a cell, which begins at `offset` in the table.
Choice weigh(const Position& start, Move move, const ScoreTable& table, std::size_t offset) {
  Choice choice{move, start.item(move), {}, start.item(move), is_played(start, move)};
  const Position next = start.after(move);
  const auto read = [&](const Position& left, auto& reader) {
    if (left.over()) return;
    reader.leaves = Cell{offset + left.start(), offset + left.start() + left.length() - 1};
    reader.value = table[*reader.leaves];
  };
  if (takes_one_move(table.kind, start.rules())) {
    read(next, choice);
    choice.score -= choice.value;
    return choice;
  }
  for (const Move answer : next.choices()) {
    Reply reply{answer, next.item(answer), std::nullopt, 0, is_played(next, answer)};
    read(next.after(answer), reply);
    if (reply.played)
      choice.score += reply.value - (table.kind == CellKind::margin ? reply.item : 0);
    choice.replies.push_back(reply);
  }
  return choice;
}

}  // namespace

Step work_out(const ExplainedGame& game, const ScoreTable& table, Cell cell) {
  if (cell.i > cell.j || cell.j >= game.items.size()) {
    throw Error(ErrorCode::invalid_argument,
                formatted("there is no cell {},{}: a cell I,J needs I <= J < {}", cell.i, cell.j,
                          game.items.size()));
  }
  const Position start(Items(game.items).subspan(cell.i, cell.length()), game.rules);
  Step step{cell, table[cell], {weigh(start, End::left, table, cell.i)}};
  if (cell.length() > 1) step.choices.push_back(weigh(start, End::right, table, cell.i));
  return step;
}

}  // namespace twoends::explain
