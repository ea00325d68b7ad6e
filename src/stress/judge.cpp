#include "stress/judge.hpp"

#include <algorithm>

#include "problems/forms.hpp"

namespace twoends::stress {

std::size_t items_in(const Test& test) {
  std::size_t count = 0;
  for (const Row& row : test) count += row.size();
  return count;
}

JudgedRun Judge::run(Test test, const std::string& state, double most_seconds) {
  if (plan_.progress) plan_.progress(state);
  if (std::all_of(test.begin(), test.end(), [](const Row& row) { return row.size() <= 12; })) {
    most_seconds = std::min(most_seconds, plan_.short_seconds + seconds_ - plan_.seconds);
  }
  JudgedRun result{.test = std::move(test)};
  result.expected = right_output(problem_, result.test, plan_.options);
  result.run =
      program_.run({write_input(problem_.input, result.test), std::min(seconds_, most_seconds)});
  if (result.run.succeeded()) {
    result.verdict = compare(result);
  } else if (result.run.ending == RunResult::Ending::flooded) {
    result.verdict = Verdict::wrong_answer;
  } else {
    result.verdict =
        result.run.ending == RunResult::Ending::timed_out ? Verdict::timeout : Verdict::crash;
  }
  return result;
}

std::vector<table_check::UserCell> Judge::cells_on(const Row& row) {
  constexpr double most_seconds = 2;
  if (plan_.progress) plan_.progress("its table");
  const RunResult run =
      program_.run({write_input(problem_.input, {row}), std::min(seconds_, most_seconds), true});
  if (!run.succeeded()) return {};
  std::vector<table_check::UserCell> printed =
      table_check::find_printed_cells(run.errors + '\n' + run.output);
  std::vector<table_check::UserCell> cells = table_check::find_printed_cells(run.trace);
  for (table_check::UserCell& cell : printed) {
    const auto is_traced = [&](const table_check::UserCell& one) {
      return one.line && one.name == cell.name;
    };
    if (std::none_of(cells.begin(), cells.end(), is_traced)) cells.push_back(std::move(cell));
  }
  return cells;
}

Verdict Judge::compare(const JudgedRun& judged) {
  constexpr std::size_t most_items_kept = 1'000'000;
  const std::vector<std::string> expected = problems::tokens_of(judged.expected);
  std::vector<std::string> given = problems::tokens_of(judged.run.output);
  if (program_.is_function && problem_.is_yes_or_no()) {
    std::replace(given.begin(), given.end(), std::string("1"), std::string("true"));
    std::replace(given.begin(), given.end(), std::string("0"), std::string("false"));
  }
  if (given.size() != expected.size()) {  // No known mistake does this, and so none fits it.
    answers_.push_back({judged.test[0], 0, {}, false});
    return Verdict::wrong_answer;
  }
  const std::size_t each = expected.size() / judged.test.size();
  for (std::size_t game = 0; game < judged.test.size(); ++game) {
    const auto tokens = std::span(given).subspan(game * each, each);
    const bool right = std::equal(tokens.begin(), tokens.end(), &expected[game * each]);
    items_kept_ += judged.test[game].size() + 1;
    if (right && items_kept_ > most_items_kept) continue;
    answers_.push_back({judged.test[game], game, {tokens.begin(), tokens.end()}, right});
  }
  return given == expected ? Verdict::passed : Verdict::wrong_answer;
}

}  // namespace twoends::stress
