#include "stress/stress.hpp"

#include <algorithm>
#include <tuple>
#include <twoends/error.hpp>

#include "problems/forms.hpp"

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

/// A crash in C or C++ says nothing of its place, but a sanitizer does.
void locate_crash(Finding& found, const Code& code, const Judge& judge) {
  if (!code.build_sanitized || found.run.signal == 0) return;
  try {
    const Program program = code.build_sanitized();
    const RunResult run =
        Judge(judge.problem(), program, judge.plan()).run(found.test, "the crash again").run;
    if (!contains(run.errors, "Sanitizer: ")) return;
    found.run.errors = run.errors;
    found.run.line = run.line;
  } catch (const Unusable&) {
    return;  // This compiler has no sanitizers.
  }
}

void explain_wrong_answer(Finding& found, Judge& judge, Generator& generator) {
  const Problem& problem = judge.problem();
  found.prints_more =
      !found.saw_labels && !values_in(problem, found.run.output).empty() &&
      problems::tokens_of(found.run.output).size() > problems::tokens_of(found.expected).size();
  found.reason = find_reason(found.test[0], judge);
  found.diagnosis = diagnose(judge, generator);
  found.right_lengths = right_lengths(judge.answers());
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
  found.saw_labels = judge.saw_labels();
  found.first_case = plan.first_case;
  if (code != nullptr) found.range_end = code->range_end;
  if (found.verdict == Verdict::passed) {
    if (problem.is_always_true()) found.wrong_cell = doubtful_cell(judge);
    return found;
  }
  if (found.verdict == Verdict::crash && code != nullptr) locate_crash(found, *code, judge);
  found.warnings = program.warnings;
  found.caveat = program.caveat;
  if (found.verdict == Verdict::wrong_answer)
    found.best = best_line(found.test.back(), problem.rules, plan.options);
  listener(found);

  Generator generator(searched, plan.seed);
  if (found.verdict == Verdict::timeout && !found.minimal)
    found.growth = measure_growth(found.test.back(), judge, generator);
  if (found.verdict == Verdict::wrong_answer && found.test.size() == 1 && found.repeats)
    explain_wrong_answer(found, judge, generator);
  // An edit is the wrong cure for these.
  const bool is_no_slip = found.verdict == Verdict::timeout || !found.repeats ||
                          found.prints_more || found.is_diagnosed("no-output") ||
                          (problem.doubtful_empty && found.test.back().empty());
  if (code == nullptr || plan.fix_seconds <= 0 || is_no_slip) return found;
  if (!has_short_rows(generator)) return found;  // An edit is checked on thousands of them.

  listener(found);
  found.fix = find_fix(*code, found, judge, found.reason.habit >= Habit::skips_first_item);
  listener(found);
  if (found.fix.found) {
    Judge fixed(searched, found.fix.found->program, plan);
    found.wrong_cell = first_difference(judge, fixed);
  }
  return found;
}

Finding examine_code(const Problem& problem,
                     const std::function<Code(submission::RangeEnd)>& code_for,
                     const StressPlan& plan, const Listener& listener) {
  const Problem searched = without_doubtful_game(problem);
  const auto merit_of = [&](const Program& program) {
    const StressPlan brief{.seed = plan.seed,
                           .runs = 100,
                           .seconds = std::min(plan.seconds, 1.0),
                           .shrinking_seconds = 0,
                           .progress = plan.progress};
    Judge judge(searched, program, brief);
    const SearchResult result = search(judge, false);
    return std::tuple(result.verdict == Verdict::passed, result.runs,
                      result.verdict == Verdict::wrong_answer);
  };
  Code code = code_for(submission::RangeEnd::last);
  Program program = code.build(code.text);
  if (!code.range_end) return examine(problem, program, plan, &code, listener);

  Code other = code_for(submission::RangeEnd::past_last);
  Program other_program = other.build(other.text);
  if (merit_of(other_program) > merit_of(program)) {
    std::swap(code, other);
    std::swap(program, other_program);
  }
  Finding found = examine(problem, program, plan, &code, listener);
  if (found.fix.tried == 0 || found.fix.found) return found;
  // It may have been meant for the other way.
  Finding second = examine(problem, other_program, plan, &other);
  if (!second.fix.found) return found;
  found.fix = std::move(second.fix);
  found.wrong_cell = std::move(second.wrong_cell);
  return found;
}

}  // namespace twoends::stress
