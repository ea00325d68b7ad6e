#include "stress/stress.hpp"

#include <algorithm>
#include <set>
#include <twoends/error.hpp>

#include "problems/shrink.hpp"
#include "stress/diagnosis.hpp"
#include "stress/schedule.hpp"

namespace twoends::stress {
namespace {

/// Shrinking stops once its runs have taken this long.
constexpr double shrinking_seconds = 20;

/// An empty game that the judge may never give would hide real bugs, so it is tried apart, last.
Problem without_doubtful_game(Problem problem) {
  if (!problem.doubtful_empty) return problem;
  const auto from_one = [](problems::Range count) {
    return problems::Range{std::max<Item>(count.low, 1), std::max<Item>(count.high, 1)};
  };
  problem.bounded = problem.for_generating();
  problem.bounded->count = from_one(problem.bounded->count);
  problem.constraints.count = from_one(problem.constraints.count);
  return problem;
}

class StressSearch {
 public:
  StressSearch(const Problem& problem, const Program& program, const StressPlan& plan)
      : ends_with_empty_(problem.doubtful_empty && problem.constraints.count.low == 0 &&
                         plan.runs > 1),
        problem_(without_doubtful_game(problem)),
        program_(program),
        plan_(plan) {}

  Finding run() {
    try_all();
    if (found_.verdict == Verdict::passed) {
      // Only an answer of true or false can hide a wrong table.
      if (problem_.is_yes_or_no()) found_.cells = search_cells(judge_, nullptr);
      return found_;
    }
    found_.cell_print = program_.cell_print;
    found_.warnings = program_.warnings;
    // Each step of shrinking a run that had to be stopped costs as much again.
    const bool stopped =
        found_.verdict == Verdict::timeout || found_.run.ending == RunResult::Ending::out_of_memory;
    if (stopped && found_.test.back().size() > generator_.longest_short()) {
      found_.minimal = false;
      if (found_.verdict == Verdict::timeout)
        found_.growth = measure_growth(found_.test.back(), judge_, generator_);
      return found_;
    }
    shrink_finding();
    if (found_.verdict != Verdict::wrong_answer) return found_;
    found_.diagnosis = diagnose(judge_, generator_);
    if (found_.test.size() == 1) found_.cells = search_cells(judge_, found_.test.data());
    return found_;
  }

 private:
  void keep(JudgedRun judged) { static_cast<JudgedRun&>(found_) = std::move(judged); }

  /// Runs a test as input `number` of the search.
  JudgedRun try_as(std::size_t number, Test test) {
    const std::size_t items = items_in(test);
    found_.runs = number;
    return judge_.run(std::move(test),
                      formatted("input {} of {}, with {} items", number, plan_.runs, items));
  }

  /// Runs the rows together, and if that fails, one by one.
  JudgedRun try_rows(const Test& rows) {
    std::size_t done = found_.runs;
    JudgedRun together = try_as(done + rows.size(), rows);
    if (together.verdict == Verdict::passed || rows.size() == 1) return together;
    double seconds = 0;
    for (const Row& row : rows) {
      JudgedRun alone = try_as(++done, {row});
      if (alone.verdict != Verdict::passed) return alone;
      seconds += alone.run.seconds;
    }
    if (together.verdict != Verdict::timeout) return together;
    // The time limit is for one game, so add what they take apart. A failure keeps that limit.
    judge_.set_time_limit(plan_.seconds + 2 * seconds);
    together = try_as(done, rows);
    if (together.verdict == Verdict::passed) judge_.set_time_limit(plan_.seconds);
    return together;
  }

  bool passes(const Test& rows, Schedule& schedule) {
    JudgedRun result = try_rows(rows);
    schedule.record(rows, result.run.seconds);
    if (result.run.seconds >= found_.slowest.seconds) {
      found_.slowest = {result.run.seconds, 0};
      for (const Row& row : rows) found_.slowest.items = std::max(found_.slowest.items, row.size());
    }
    if (result.verdict == Verdict::passed) return true;
    keep(std::move(result));
    return false;
  }

  void try_all() {
    Schedule schedule(generator_,
                      plan_.runs - (plan_.first_case ? 1 : 0) - (ends_with_empty_ ? 1 : 0),
                      program_.is_function || problem_.has_several_games());
    if (plan_.first_case && !passes({*plan_.first_case}, schedule)) return;
    for (Test rows = schedule.next(); !rows.empty(); rows = schedule.next()) {
      if (!passes(rows, schedule)) return;
    }
    if (ends_with_empty_) passes(Test(1), schedule);
  }

  /// Only the user's own case can be outside the bounds that games are made in.
  [[nodiscard]] Constraints bounds_for(const Row& row) const {
    return problem_.for_generating().violation(row) ? problem_.constraints
                                                    : problem_.for_generating();
  }

  /// Keeps to one verdict, or a wrong answer could drift into an unrelated crash.
  void shrink_finding() {
    struct OutOfTime {};
    std::set<Test> cleared;
    double seconds = 0;
    const Test& best = found_.test;
    const auto fails = [&](Test test) {
      if (cleared.contains(test)) return false;
      if (seconds > shrinking_seconds) throw OutOfTime{};
      JudgedRun result = judge_.run(
          std::move(test), formatted("a failure of {} items, to shrink it", items_in(best)));
      seconds += result.run.seconds;
      if (result.verdict != found_.verdict) {
        cleared.insert(std::move(result.test));
        return false;
      }
      keep(std::move(result));
      return true;
    };
    try {
      for (std::size_t count = 2; count < best.size(); ++count)
        fails({best.data(), best.data() + count});
      for (std::size_t game = best.size(); game-- > 0 && best.size() > 1;) {
        Test test = best;
        test.erase(test.begin() + static_cast<std::ptrdiff_t>(game));
        fails(std::move(test));
      }
      if (best.size() > 1) {  // Often only the number of games matters.
        const Row least = shrink(best[0], bounds_for(best[0]), [](const Row&) { return true; });
        fails(Test(best.size(), least));
      }
      for (std::size_t game = best.size(); game-- > 0;) {
        shrink(best[game], bounds_for(best[game]), [&](const Row& row) {
          Test test = best;
          test[game] = row;
          return fails(std::move(test));
        });
      }
    } catch (const OutOfTime&) {
      found_.minimal = false;
    }
  }

  bool ends_with_empty_;
  Problem problem_;
  const Program& program_;
  const StressPlan& plan_;
  Generator generator_{problem_, plan_.seed};
  Judge judge_{problem_, program_, plan_};
  Finding found_;
};

}  // namespace

Finding search(const Problem& problem, const Program& program, const StressPlan& plan) {
  if (plan.first_case) {
    if (const auto violation = problem.constraints.violation(*plan.first_case)) {
      throw Error(ErrorCode::invalid_argument,
                  "the case is outside the judge's constraints: " + *violation);
    }
  }
  return StressSearch(problem, program, plan).run();
}

}  // namespace twoends::stress
