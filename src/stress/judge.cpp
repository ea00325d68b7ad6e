#include "stress/judge.hpp"

#include <algorithm>

#include "problems/forms.hpp"

namespace twoends::judge {

std::size_t items_in(const Test& test) {
  std::size_t count = 0;
  for (const Row& row : test) count += row.size();
  return count;
}

Attempt Examiner::attempt(Test test, const std::string& state, double most_seconds) {
  if (plan_.progress) plan_.progress(state);
  if (std::all_of(test.begin(), test.end(), [](const Row& row) { return row.size() <= 12; })) {
    most_seconds = std::min(most_seconds, plan_.short_seconds + seconds_ - plan_.seconds);
  }
  Attempt result{.test = std::move(test)};
  result.expected = right_output(problem_, result.test, plan_.options);
  result.run =
      candidate_.run({write_input(problem_.input, result.test), std::min(seconds_, most_seconds)});
  if (result.run.succeeded()) {
    result.verdict = compare(result);
  } else if (result.run.ending == Run::Ending::flooded) {
    result.verdict = Verdict::wrong_answer;
  } else {
    result.verdict =
        result.run.ending == Run::Ending::timed_out ? Verdict::timeout : Verdict::crash;
  }
  return result;
}

std::vector<input::UserCell> Examiner::cells_on(const Row& row) {
  constexpr double most_seconds = 2;
  if (plan_.progress) plan_.progress("its table");
  const Run run =
      candidate_.run({write_input(problem_.input, {row}), std::min(seconds_, most_seconds), true});
  if (!run.succeeded()) return {};
  std::vector<input::UserCell> printed = input::find_printed_cells(run.errors + '\n' + run.output);
  std::vector<input::UserCell> cells = input::find_printed_cells(run.trace);
  for (input::UserCell& cell : printed) {
    const auto is_traced = [&](const input::UserCell& one) {
      return one.line && one.name == cell.name;
    };
    if (std::none_of(cells.begin(), cells.end(), is_traced)) cells.push_back(std::move(cell));
  }
  return cells;
}

Verdict Examiner::compare(const Attempt& attempt) {
  constexpr std::size_t most_items_kept = 1'000'000;
  const std::vector<std::string> expected = tokens_of(attempt.expected);
  std::vector<std::string> given = tokens_of(attempt.run.output);
  if (candidate_.is_function && problem_.is_yes_or_no()) {
    std::replace(given.begin(), given.end(), std::string("1"), std::string("true"));
    std::replace(given.begin(), given.end(), std::string("0"), std::string("false"));
  }
  if (given.size() != expected.size()) {  // No known mistake does this, and so none fits it.
    answers_.push_back({attempt.test[0], 0, {}, false});
    return Verdict::wrong_answer;
  }
  const std::size_t each = expected.size() / attempt.test.size();
  for (std::size_t game = 0; game < attempt.test.size(); ++game) {
    const auto tokens = std::span(given).subspan(game * each, each);
    const bool right = std::equal(tokens.begin(), tokens.end(), &expected[game * each]);
    items_kept_ += attempt.test[game].size() + 1;
    if (right && items_kept_ > most_items_kept) continue;
    answers_.push_back({attempt.test[game], game, {tokens.begin(), tokens.end()}, right});
  }
  return given == expected ? Verdict::passed : Verdict::wrong_answer;
}

}  // namespace twoends::judge
