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
                const std::function<void(const Finding& finding)>& on_failure) {
  if (plan.first_case) {
    if (const auto violation = problem.constraints.violation(*plan.first_case)) {
      throw Error(ErrorCode::invalid_argument,
                  "the case is outside the judge's constraints: " + *violation);
    }
  }
  const Problem searched = without_doubtful_game(problem);
  Judge judge(searched, program, plan);
  Finding found{search(
      judge, problem.doubtful_empty && problem.constraints.count.low == 0 && plan.runs != 1U)};
  if (found.verdict == Verdict::passed) {
    // Only an answer of true or false can hide a wrong table.
    if (problem.is_yes_or_no()) found.cells = search_cells(judge, nullptr);
    return found;
  }
  found.cell_print = program.cell_print;
  found.warnings = program.warnings;
  if (found.verdict == Verdict::wrong_answer)
    found.best = best_line(found.test.back(), problem.rules, plan.options);
  if (on_failure) on_failure(found);

  Generator generator(searched, plan.seed);
  if (found.verdict == Verdict::timeout && !found.minimal)
    found.growth = measure_growth(found.test.back(), judge, generator);
  if (found.verdict == Verdict::wrong_answer && found.test.size() == 1 && found.repeats) {
    found.diagnosis = diagnose(judge, generator);
    found.cells = search_cells(judge, found.test.data());
  }
  return found;
}

}  // namespace twoends::stress
