#include "explain/explained_game.hpp"

#include <twoends/error.hpp>

#include "solver/limits.hpp"
#include "solver/position.hpp"

namespace twoends::explain {

void check_view(View view, std::size_t count, const Rules& rules) {
  if (view == View::fusion &&
      (rules.first != Strategy::optimal || rules.second != Strategy::optimal)) {
    throw Error(ErrorCode::invalid_argument, "fusion holds only between two optimal players");
  }
  const std::string what = "the " + std::string(name_of(view)) + " view";
  solver::check_count(count, most_items(view), what.c_str());
}

ExplainedGame explained_game(Items items, const Rules& rules) {
  ExplainedGame game;
  const Solution whole = best_line(items, rules);
  const solver::Position start(items, rules);
  const solver::Position row = whole.line.opening ? start.after(whole.line[0]) : start;
  if (whole.line.opening) {
    std::vector<Item> scores(items.size());
    for (std::size_t index = 0; index < items.size(); ++index) {
      scores[index] = start.after(Move::open(index)).outcome().first;
    }
    game.ring = {{items.begin(), items.end()}, scores, *whole.line.opening, rules, whole};
  }
  game.items = row.rest();
  game.rules = row.rest_rules();
  game.best = best_line(game.items, game.rules);
  return game;
}

}  // namespace twoends::explain
