#include "stress/stress.hpp"

#include <algorithm>
#include <tuple>
#include <twoends/error.hpp>

#include "problems/forms.hpp"

namespace twoends::stress {
namespace {

using problems::Doubt;

/// An empty game that the judge may never give would hide real bugs, so it is tried apart, last.
Problem without_doubtful_game(Problem problem) {
  if (problem.doubt != Doubt::empty_game) return problem;
  const auto from_one = [](problems::Range count) {
    return problems::Range{std::max<Item>(count.low, 1), std::max<Item>(count.high, 1)};
  };
  problem.bounded = problem.for_generating();
  problem.bounded->count = from_one(problem.bounded->count);
  problem.constraints.count = from_one(problem.constraints.count);
  return problem;
}

/// How many of the inputs are games that the judge may never give.
std::size_t doubtful_runs(const Problem& problem, std::size_t runs) {
  const problems::Range count = problem.constraints.count;
  if (runs > 1 && problem.doubt == Doubt::empty_game && count.low == 0) return 1;
  return problem.doubt == Doubt::odd_count && count.size() > 1
             ? std::min<std::size_t>(runs / 4, 100)
             : 0;
}

void try_doubtful_games(Finding& found, Problem problem, const Judge& own, std::size_t runs) {
  problem.constraints.even_count = false;
  Judge judge(problem, own.program(), own.plan());
  Generator generator(problem, own.plan().seed);
  for (std::size_t k = 0; k < runs && found.verdict == Verdict::passed; ++k, ++found.runs) {
    const Row row = problem.doubt == Doubt::empty_game
                        ? Row()
                        : generator.random_row(generator.short_length() | 1);
    const JudgedRun judged =
        judge.run({row}, "games that the judge may not give", {.fresh = k == 0});
    if (judged.verdict != Verdict::passed)
      static_cast<Failure&>(found) = confirm_and_shrink(judged, judge);
  }
  found.is_doubtful = found.verdict != Verdict::passed;
}

/// A program that had to be stopped on one of the longest rows has answered all the others, so it
/// is over the judge's limit, unless it would never end.
bool is_up_to_limits(const Finding& found, const Judge& judge) {
  const StressPlan& plan = judge.plan();
  if (!plan.limits || found.verdict == Verdict::passed) return plan.limits.has_value();
  const bool is_known = found.verdict == Verdict::timeout
                            ? plan.limits->seconds > 0 && !plan.has_own_time_limit
                            : plan.limits->mebibytes > 0;
  return found.run.was_stopped() && is_known && !found.minimal && !found.growth &&
         2 * std::ssize(found.test.back()) > judge.problem().for_generating().count.high;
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

Symptoms symptoms_of(const Finding& found) {
  // A slip nearly always shows on three items, and a rule of thumb only on more.
  const bool is_rule_of_thumb =
      found.reason.sum && found.reason.sum->game && found.test[0].size() > 3;
  return {found.reason.habit >= Habit::skips_first_item,
          is_rule_of_thumb || found.is_diagnosed("greedy")};
}

Finding examine_either_way(const Problem& problem, const Code& first,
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
    const SearchResult result = search(judge, runs_for(judge));
    return std::tuple(result.verdict == Verdict::passed, result.runs,
                      result.verdict == Verdict::wrong_answer);
  };
  Code code = first;
  Program program = code.build(code.text);
  if (!code.range_end) return examine(problem, program, plan, &code, listener);

  Code other = code_for(submission::RangeEnd::past_last);
  Program other_program = other.build(other.text);
  if (merit_of(other_program) > merit_of(program)) {
    other = std::exchange(code, other);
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
  Generator generator(searched, plan.seed);
  const std::size_t doubtful = doubtful_runs(problem, runs_for(judge));
  Finding found{search(judge, runs_for(judge) - doubtful)};
  found.first_case = plan.first_case;
  if (code != nullptr) {
    found.range_end = code->range_end;
    found.syntax = code->syntax;
    found.objections = objections_to(*code, problem);
  }
  if (found.verdict == Verdict::timeout && !found.minimal)
    found.growth = measure_growth(found.test.back(), judge, generator);
  if (is_up_to_limits(found, judge)) found.limits = check_limits(found, judge);
  if (found.verdict == Verdict::passed) try_doubtful_games(found, problem, judge, doubtful);
  found.saw_labels = judge.saw_labels();
  constexpr Item few_items = 30;
  if (found.verdict == Verdict::passed && problem.for_generating().count.high <= few_items)
    found.lacks_memo = doubles_with_each_item(judge) == true;
  if (!found.has_failing_input()) return found;

  if (found.verdict == Verdict::crash && code != nullptr) locate_crash(found, *code, judge);
  found.warnings = program.warnings;
  found.caveat = program.caveat;
  if (found.verdict == Verdict::wrong_answer)
    found.best = best_line(found.test.back(), problem.rules, plan.options);
  listener(found);

  if (found.is_doubtful) return found;
  if (found.verdict == Verdict::wrong_answer && found.test.size() == 1 && found.repeats)
    explain_wrong_answer(found, judge, generator);
  // An edit is the wrong cure for these.
  const bool is_no_slip = found.verdict == Verdict::timeout || !found.repeats ||
                          found.prints_more || found.is_diagnosed("no-output");
  if (code == nullptr || plan.fix_seconds <= 0 || is_no_slip) return found;
  if (!has_short_rows(generator)) return found;  // An edit is checked on thousands of them.

  listener(found);
  found.fix = find_fix(*code, found, judge, symptoms_of(found));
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
  const Code code = code_for(submission::RangeEnd::last);
  try {
    return examine_either_way(problem, code, code_for, plan, listener);
  } catch (const Unusable& reason) {
    const std::vector<std::string> near =
        submission::names_like(problem.functions, code.text, code.syntax);
    if (reason.kind != Unusable::Kind::no_function || near.empty()) throw;
    throw Unusable(formatted("{}, though it has {}", reason.what(), listed(near, "and")),
                   reason.kind);
  }
}

}  // namespace twoends::stress
