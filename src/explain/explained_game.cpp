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
  const std::string what = "the " + std::string(text::name(view)) + " view";
  solver::check_count(count, most_items(view), what.c_str());
}

Subject subject_of(Items items, const Rules& rules) {
  Subject subject;
  const Solution whole = best_line(items, rules);
  const solver::Position start(items, rules);
  const solver::Position row = whole.line.opening ? start.after(whole.line[0]) : start;
  if (whole.line.opening) {
    std::vector<Item> scores(items.size());
    for (std::size_t index = 0; index < items.size(); ++index) {
      scores[index] = start.after(Move::open(index)).outcome().first;
    }
    subject.ring = {{items.begin(), items.end()}, scores, *whole.line.opening, rules, whole.scores};
  }
  subject.items = row.rest();
  subject.rules = row.rest_rules();
  subject.best = best_line(subject.items, subject.rules);
  return subject;
}

}  // namespace twoends::explain
