#include "report/finding.hpp"

#include <algorithm>
#include <cstring>

#include "input/input_error.hpp"
#include "problems/forms.hpp"
#include "report/best_play.hpp"
#include "report/fix.hpp"
#include "report/table_check.hpp"
#include "report/wording.hpp"

namespace twoends::report {
namespace {

using stress::RunResult;
using stress::Verdict;

/// The first and last lines, so that a print in a loop cannot push the finding off the screen.
std::string first_and_last_lines(std::string_view text) {
  constexpr int lines_kept = 8;
  std::size_t head = 0;
  std::size_t tail = text.size();
  for (int line = 0; line < lines_kept; ++line) {
    head = text.find('\n', head + 1);
    tail = text.rfind('\n', tail - 1);
    if (head == std::string_view::npos || head >= tail) return std::string(text);
  }
  return formatted("{}\n...{}", text.substr(0, head), text.substr(tail));
}

std::string ending_of(const RunResult& run) {
  if (run.ending == RunResult::Ending::timed_out)
    return formatted("stopped after {:.2g} s", run.seconds);
  if (run.ending == RunResult::Ending::flooded) return "stopped for writing over 1 MiB";
  if (run.ending == RunResult::Ending::out_of_memory)
    return "stopped for using over 2 GiB of memory";
  if (run.signal != 0)
    return formatted("killed by signal {} ({})", run.signal, strsignal(run.signal));
  return formatted("exit status {}", run.status);
}

std::string timing_text(const stress::Timing& timing) {
  return formatted("{}{:.2f} s on {}", timing.seconds < 0.01 ? "under " : "",
                   std::max(timing.seconds, 0.01), count_of(timing.items, "item", "items"));
}

/// Why an answer is wrong whatever the table holds, or nothing.
std::string_view fault_of_form(const stress::Finding& finding) {
  const std::string_view actual = trimmed(finding.run.output);
  if (actual == "None" || actual == "undefined")
    return "The function returns nothing on this input.";
  if (actual == std::string(trimmed(finding.expected)) + ".0") {
    return "The value is right, but it is not written as a whole number. In Python, divide with // "
           "and not /.";
  }
  return "";
}

void add_best_play(FindingReport& report, const stress::Finding& finding,
                   const problems::Problem& problem) {
  const Game game{finding.test.back(), problem.rules};
  if (!finding.best || game.items.empty()) return;
  report.remarks.push_back(best_play(game, *finding.best));
  const std::vector<std::string> words = problems::tokens_of(finding.run.output);
  const bool claims_win = problem.is_yes_or_no() && !words.empty() &&
                          is_one_of(words.back(), {"true", "1"}) &&
                          trimmed(finding.expected).ends_with("false");
  if (claims_win && game.items.size() > 1 && game.items.size() <= 20)
    report.remarks.push_back(reply_to_each_opening(game));
}

void add_diagnosis(FindingReport& report, const stress::Finding& finding) {
  std::vector<const problems::Mistake*> mistakes = finding.diagnosis;
  // Many bugs make every answer true. So that says nothing beside a fix, and no other
  // mistake says more beside it.
  if (!mistakes.empty() && mistakes[0]->name == "always-true")
    mistakes.resize(finding.fix.edit ? 0 : 1);
  if (mistakes.empty()) return;
  report.remarks.push_back({mistakes.size() == 1
                                ? "This mistake would give every answer seen:"
                                : "Each of these mistakes would give every answer seen:"});
  for (const problems::Mistake* const mistake : mistakes)
    report.remarks.back().points.push_back(formatted("{}: {}", mistake->name, mistake->advice));
}

/// The wrong cell, and a row on which to look at the right table.
void add_table(FindingReport& report, const stress::Finding& finding, const Rules& rules) {
  constexpr std::size_t longest = 20;  // A longer row would only fill the screen again.
  const bool passed = finding.verdict == Verdict::passed;
  if (const auto& wrong = finding.wrong_cell) {
    report.remarks.push_back({passed ? "So look at its table too:"
                                     : "Without the change, its table first goes wrong here:",
                              {wrong_cell_text(*wrong, rules, passed)}});
    report.table = {wrong->row, wrong->meaning.kind};
  } else if (finding.verdict == Verdict::wrong_answer && !finding.test.back().empty() &&
             finding.test.back().size() <= longest) {
    report.table = {finding.test.back(), explain::CellKind::score};
  }
}

/// How the solution was called and read, where there was a choice.
void add_assumptions(FindingReport& report, const stress::Finding& finding,
                     const problems::Problem& problem) {
  if (finding.range_end) {
    report.remarks.push_back(
        {formatted("The function was called with {}, where n is the number of items.",
                   call_text(*finding.range_end))});
  }
  if (!finding.saw_labels || !finding.run.succeeded()) return;
  const std::string taken = joined(last_values(problem, finding.run.output), " ");
  report.remarks.push_back({formatted(
      "It prints prompts or labels too, so the last of its values were taken as its answer{}{}.",
      taken.empty() ? "" : ": ", printable(taken))});
}

std::string coverage_text(const stress::SearchResult& search) {
  const auto& [longest, values, rows] = search.coverage;
  if (longest < 2) return count_of(search.runs, "input", "inputs");
  return formatted("{} inputs: every valid row of up to {} items of {} to {}, and {} others",
                   search.runs, longest, values.low, values.high, search.runs - rows);
}

FindingReport pass_report(const stress::Finding& finding, const problems::Problem& problem) {
  FindingReport report{"Passed.", formatted("No wrong answer on {}.", coverage_text(finding))};
  std::string time = formatted("The slowest run took {}.", timing_text(finding.slowest));
  if (const problems::Environment& site = problem.environment; site.seconds > 0) {
    time +=
        formatted(" {} allows {} s{}.", site.judge, site.seconds,
                  finding.slowest.seconds > site.seconds ? ", so it may be too slow there" : "");
  }
  report.remarks.push_back({time});
  add_assumptions(report, finding, problem);
  if (problem.is_always_true()) {
    report.remarks.push_back(
        {"In this problem the answer is always true, so a pass proves little."});
  }
  add_table(report, finding, problem.rules);
  return report;
}

std::string growth_text(const stress::ExponentialGrowth& growth) {
  return formatted("Its processor time grows exponentially: {}, {} and {}. {}",
                   timing_text(growth.steps[0]), timing_text(growth.steps[1]),
                   timing_text(growth.steps[2]),
                   growth.on_any_row ? "It solves the same stretch of items again and again, so "
                                       "keep each result in a memo or a table."
                                     : "A random row of this length is quick, so check whether "
                                       "the memo takes a stored 0 or -1 for \"not computed\".");
}

void add_fields(FindingReport& report, const stress::Finding& finding,
                const problems::Problem& problem) {
  constexpr std::size_t longest_input = 1200;
  const auto add = [&](const char* label, std::string_view text) {
    report.fields.push_back(
        {label, trimmed(text).empty() ? "(nothing)" : printable(trimmed(text))});
  };
  const std::string input = write_input(problem.input, finding.test);
  if (input.size() <= longest_input) {
    add("input", input);
  } else {
    add("input", formatted("{} items: {}", finding.test.back().size(),
                           report::abridged(finding.test.back(), 12)));
    report.input_is_abridged = true;
  }
  add("expected", finding.expected);
  if (finding.run.succeeded() || !finding.run.output.empty())
    add("actual", actual_output(finding.run));
  if (!finding.run.succeeded()) add("ending", ending_of(finding.run));
  if (!finding.run.errors.empty())
    add("printed", first_and_last_lines(trimmed(kept_errors(finding.run))));
  if (!finding.warnings.empty()) add("compiler", first_and_last_lines(trimmed(finding.warnings)));
}

}  // namespace

std::string actual_output(const RunResult& run) {
  constexpr std::size_t longest = 1000;
  const std::string_view output = trimmed(run.output);
  return std::string(output.substr(0, longest)) + (output.size() > longest ? "..." : "");
}

std::string kept_errors(const RunResult& run) {
  constexpr std::size_t kept = 2000;  // From each end: Java tells the cause first, and Python last.
  std::string errors = run.errors;
  if (errors.size() > 2 * kept) errors.replace(kept, errors.size() - 2 * kept, "\n[...]\n");
  return errors;
}

std::string finding_row(const stress::Finding& finding) {
  std::string gist;
  if (finding.verdict == Verdict::passed) {
    gist = "slowest " + timing_text(finding.slowest);
  } else if (finding.verdict == Verdict::unusable) {
    gist = finding.run.errors.substr(0, finding.run.errors.find_first_of('\n'));
    if (gist.ends_with(':')) gist.pop_back();
  } else {
    gist = formatted("on {}{}", report::abridged(finding.test.back(), 10),
                     finding.test.size() > 1 ? ", after other games" : "");
    for (const problems::Mistake* const mistake : finding.diagnosis) {
      gist += formatted("; {}", mistake->name);
      if (mistake->name == "always-true") break;
    }
    if (finding.growth) gist += "; exponential time";
  }
  if (finding.fix.edit) gist += "; a fix at " + lines_text(*finding.fix.edit);
  return formatted("{:<12}  {}", name_of(finding.verdict), printable(gist));
}

FindingReport finding_report(const stress::Finding& finding, const problems::Problem& problem) {
  if (finding.verdict == Verdict::passed) return pass_report(finding, problem);
  constexpr std::array verdicts{"", "Wrong answer.", "Crash.", "Timeout."};
  FindingReport report{verdicts[static_cast<std::size_t>(finding.verdict)],
                       finding.minimal ? "This input is as small as it would shrink:"
                                       : "It fails on this input, and perhaps on smaller ones:"};
  add_fields(report, finding, problem);
  if (!finding.caveat.empty()) report.remarks.push_back({printable(finding.caveat)});
  add_assumptions(report, finding, problem);
  if (finding.test.size() > 1) {
    report.remarks.push_back(
        {"It needs these games in one run, so look for what is carried from one game to the "
         "next."});
  }
  if (!finding.repeats) {
    report.remarks.push_back(
        {"It passed when the same games were tried again, so look for something that differs "
         "between runs, such as a random number or a variable that is never set."});
  }
  if (problem.doubtful_empty && finding.test.back().empty()) {
    report.remarks.push_back(
        {formatted("{}The statement does not say whether the list can be empty, so the judge may "
                   "never give it.",
                   finding.runs > 1 ? "It passed every other input. " : "")});
  }
  if (finding.has_only_extra_output()) {
    add_diagnosis(report, finding);
    return report;
  }
  const std::string_view fault = fault_of_form(finding);
  fault.empty() ? add_best_play(report, finding, problem)
                : report.remarks.push_back({std::string(fault)});
  if (finding.growth) report.remarks.push_back({growth_text(*finding.growth)});
  add_diagnosis(report, finding);
  if (!fault.empty() && !finding.fix.edit) return report;  // The method is not in doubt.
  for (const Remark& remark : fix_remarks(finding, problem)) report.remarks.push_back(remark);
  add_table(report, finding, problem.rules);
  return report;
}

}  // namespace twoends::report
