#include "stress/stress.hpp"

#include <algorithm>
#include <twoends/error.hpp>

#include "stress/diagnosis.hpp"

namespace twoends::stress {
namespace {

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

}  // namespace

Finding examine(const Problem& problem, const Program& program, const StressPlan& plan,
                const Code* code, const Listener& listener) {
  if (plan.first_case) {
    if (const auto violation = problem.constraints.violation(*plan.first_case)) {
      throw Error(ErrorCode::invalid_argument,
                  "the case is outside the judge's constraints: " + *violation);
    }
  }
  const Problem searched = without_doubtful_game(problem);
  Judge judge(searched, program, plan);
  const auto search_all = [&](Judge& one) {
    return search(one,
                  problem.doubtful_empty && problem.constraints.count.low == 0 && plan.runs != 1U);
  };
  Finding found{search_all(judge)};
  if (found.verdict == Verdict::passed) {
    if (problem.is_always_true()) found.wrong_cell = doubtful_cell(judge);
    return found;
  }
  found.warnings = program.warnings;
  if (found.verdict == Verdict::wrong_answer)
    found.best = best_line(found.test.back(), problem.rules, plan.options);
  listener(found);

  Generator generator(searched, plan.seed);
  if (found.verdict == Verdict::timeout && !found.minimal)
    found.growth = measure_growth(found.test.back(), judge, generator);
  if (found.verdict == Verdict::wrong_answer && found.test.size() == 1 && found.repeats)
    found.diagnosis = diagnose(judge, generator);
  if (code == nullptr || plan.fix_seconds <= 0 || found.verdict == Verdict::timeout ||
      !found.repeats || (problem.doubtful_empty && found.test.back().empty()))
    return found;

  found.fix.outcome = FixSearch::Outcome::unfinished;
  listener(found);
  found.fix = find_fix(*code, found, judge, search_all);
  listener(found);
  if (found.fix.edit) {
    Judge fixed(searched, found.fix.fixed, plan);
    found.wrong_cell = first_difference(judge, fixed);
  }
  return found;
}

}  // namespace twoends::stress
