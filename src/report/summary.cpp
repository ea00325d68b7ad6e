#include "report/summary.hpp"

#include "report/finding.hpp"

namespace twoends::report {
namespace {

/// A spreadsheet takes a cell that starts with one of =+-@ for a formula, even in quotes.
std::string csv_cell(std::string_view text) {
  constexpr std::size_t longest = 200;
  const std::string line = printable(
      replaced(replaced(std::string(trimmed(text).substr(0, longest)), "\n", " "), "\"", "\"\""));
  const bool is_number = line.size() > 1 &&
                         line.find_first_not_of("0123456789", 1) == std::string::npos &&
                         line[0] == '-';
  return formatted("\"{}{}\"", line.find_first_of("=+-@") == 0 && !is_number ? "'" : "", line);
}

}  // namespace

std::string summary_heading() {
  // Without the byte-order mark, Excel does not take the file for UTF-8.
  return "\xEF\xBB\xBF"
         "file,verdict,inputs,failing game,expected,actual,diagnosis,fix line,fix,reason\r\n";
}

std::string summary_row(const stress::Finding& finding, std::string_view file) {
  std::vector<std::string_view> names;
  for (const problems::Mistake* const mistake : finding.diagnosis) names.push_back(mistake->name);
  const bool failed =
      finding.verdict != stress::Verdict::passed && finding.verdict != stress::Verdict::unusable;
  const bool has_fix = finding.fix.edit && finding.fix.edit->changes.size() == 1;
  std::vector<std::string> cells{
      std::string(file),
      std::string(name_of(finding.verdict)),
      std::to_string(finding.runs),
      failed ? "[" + abridged(finding.test.back(), 20) + "]" : "",
      finding.expected,
      finding.run.output,
      joined(names, " "),
      has_fix ? std::to_string(finding.fix.edit->changes[0].line) : "",
      has_fix ? finding.fix.edit->changes[0].to : "",
      finding.verdict == stress::Verdict::unusable ? finding.run.errors : ""};
  for (std::string& cell : cells) cell = csv_cell(cell);
  return joined(cells, ",");
}

}  // namespace twoends::report
