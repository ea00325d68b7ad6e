#include "report/best_play.hpp"

#include <array>

#include "base/names.hpp"
#include "solver/position.hpp"

namespace twoends::report {
namespace {

/// "second takes 5 from the left"
std::string taking(const solver::Position& position, Move move) {
  const std::string place = position.length() == 1 ? ""
                            : move.opening()       ? formatted(" at index {}", *move.opening())
                                             : formatted(" from the {}", name_of(*move.end()));
  return formatted("{} takes {}{}", name_of(position.mover()), position.item(move), place);
}

std::string totals(const Scores& scores) {
  return formatted("first has {} and second {}", scores.first, scores.second);
}

}  // namespace

Remark best_play(const Game& game, const Solution& best) {
  constexpr std::size_t most_moves = 12;
  const bool has_greedy =
      game.rules.first == Strategy::greedy || game.rules.second == Strategy::greedy;
  Remark remark{formatted("With best play{}, {}",
                          has_greedy ? ", where a greedy player takes the larger end" : "",
                          totals(best.scores))};
  solver::Position position(game.items, game.rules);
  for (std::size_t k = 0; game.items.size() <= most_moves && k < best.line.size(); ++k) {
    remark.points.push_back(taking(position, best.line[k]));
    position.play(best.line[k]);
  }
  remark.sentence += remark.points.empty() ? '.' : ':';
  return remark;
}

Remark reply_to_each_opening(const Game& game) {
  Remark remark{"No first move does better:"};
  const solver::Position start(game.items, game.rules);
  for (const auto& [move, scores] : choices(game.items, game.rules)) {
    const solver::Position next = start.after(move);
    remark.points.push_back(formatted("If {}, {}. In the end, {}.", taking(start, move),
                                      taking(next, next.best_move()), totals(scores)));
  }
  return remark;
}

std::string why_first_wins(const Game& game) {
  std::array<Item, 2> sums{};
  for (std::size_t i = 0; i < game.items.size(); ++i) sums[i % 2] += game.items[i];
  if (game.rules.first == Strategy::greedy || game.rules.second == Strategy::greedy ||
      game.rules.shape == Shape::ring || game.items.size() % 2 != 0 || (sums[0] + sums[1]) % 2 == 0)
    return "";
  const Item best = solve(game.items).first;
  return formatted(
      "On an even count, first can take all the items at even indices, or all at odd ones, "
      "whatever "
      "second does, and an odd total makes one of those sums the larger: for {}, they are {} and "
      "{}. "
      "So first always wins, though that need not be the best score, which here is {}{}.",
      abridged(game.items, 10), sums[0], sums[1], best == std::max(sums[0], sums[1]) ? "also " : "",
      best);
}

}  // namespace twoends::report
