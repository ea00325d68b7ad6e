#include "report/fix.hpp"

namespace twoends::report {

std::string_view call_text(submission::RangeEnd end) {
  return end == submission::RangeEnd::last ? "(items, 0, n - 1)" : "(items, 0, n)";
}

std::string lines_text(const submission::Edit& edit) {
  return edit.changes.size() == 1
             ? formatted("line {}", edit.changes[0].line)
             : formatted("lines {} and {}", edit.changes[0].line, edit.changes[1].line);
}

Remark fix_remark(const stress::Finding& finding) {
  const stress::FixSearch& fix = finding.fix;
  const std::string call = fix.range_end == finding.range_end
                               ? ""
                               : formatted(" and a call with {},", call_text(*fix.range_end));
  Remark remark{
      .sentence = formatted(
          "With this change to {},{} it passes the whole search ({}) and {} more:",
          lines_text(*fix.edit), call, count_of(fix.searched, "input", "inputs"), fix.fresh),
      .is_diff = true};
  for (const submission::LineChange& change : fix.edit->changes) {
    remark.points.push_back("- " + printable(change.from));
    remark.points.push_back("+ " + printable(change.to));
  }
  return remark;
}

std::string why_no_fix(const stress::FixSearch& fix, const problems::Problem& problem) {
  using enum stress::FixSearch::Outcome;
  if (fix.edit || fix.tried == 0) return "";
  if (fix.outcome == too_slow)
    return "A small edit gives right answers on short inputs, but then it runs out of time or "
           "memory on a long one. So it is not a whole fix.";
  return formatted(
      "No small edit helps{} ({} were tried{}).{}",
      fix.outcome == only_slower ? " without making it much slower" : "", fix.tried,
      fix.outcome == unfinished ? ", and then the time for the search ran out" : "",
      problem.is_always_true() ? " Here an edit must also be right on rows of odd length." : "");
}

}  // namespace twoends::report
