#include "report/fix.hpp"

namespace twoends::report {
namespace {

using Outcome = stress::FixSearch::Outcome;

std::string why_no_fix(const stress::FixSearch& fix, stress::Verdict verdict) {
  switch (fix.outcome) {
    case Outcome::unfinished:
      return fix.edits == 0
                 ? "The search for a fix was stopped."
                 : formatted(
                       "No fix was found in the time allowed: {} of {} small edits were tried.",
                       fix.tried, fix.edits);
    case Outcome::none:
      if (verdict == stress::Verdict::crash)  // That is no evidence against the method.
        return formatted("No small edit helps ({} were tried).", fix.edits);
      return formatted(
          "No small edit helps ({} were tried), so the method itself may be wrong, or there may be "
          "more than one bug.",
          fix.edits);
    case Outcome::only_slower:
      return "No small edit helps without making it much slower, so the method itself may be "
             "wrong.";
    case Outcome::too_slow:
      return "A small edit gives right answers on short inputs, but then it runs out of time or "
             "memory on a long one. So it is not a whole fix.";
    case Outcome::not_tried:
    case Outcome::found: break;
  }
  return "";
}

}  // namespace

std::string_view call_text(submission::RangeEnd end) {
  return end == submission::RangeEnd::last ? "(items, 0, n - 1)" : "(items, 0, n)";
}

std::string lines_text(const submission::Edit& edit) {
  return edit.changes.size() == 1
             ? formatted("line {}", edit.changes[0].line)
             : formatted("lines {} and {}", edit.changes[0].line, edit.changes[1].line);
}

std::vector<Remark> fix_remarks(const stress::Finding& finding, const problems::Problem& problem) {
  const stress::FixSearch& fix = finding.fix;
  if (fix.edit) {
    Remark remark{.sentence = formatted(
                      "With this change to {}, it passes the whole search ({}) and {} more:",
                      lines_text(*fix.edit), count_of(fix.searched, "input", "inputs"), fix.fresh),
                  .is_diff = true};
    for (const submission::LineChange& change : fix.edit->changes) {
      remark.points.push_back("- " + printable(change.from));
      remark.points.push_back("+ " + printable(change.to));
    }
    if (fix.range_end == finding.range_end) return {remark};
    return {remark, {formatted("For that, it was called with {}.", call_text(*fix.range_end))}};
  }
  std::vector<std::string> sentences;
  if (fix.outcome != Outcome::not_tried) sentences.push_back(why_no_fix(fix, finding.verdict));
  if (fix.outcome != Outcome::not_tried && problem.is_always_true())
    sentences.emplace_back(
        "The answer here is always true, so an edit must also be right on rows of odd length.");
  if (finding.verdict == stress::Verdict::wrong_answer && finding.test.size() == 1 &&
      finding.repeats && finding.diagnosis.empty())
    sentences.emplace_back(
        "None of the common mistakes, such as greedy play or 32-bit sums, gives the same answers.");
  if (sentences.empty()) return {};
  return {{joined(sentences, " ")}};
}

}  // namespace twoends::report
