#include "report/finding.hpp"

#include <fmt/format.h>

#include <cstring>

#include "input/input_error.hpp"
#include "judge/forms.hpp"

namespace twoends::report {
namespace {

using judge::Run;
using judge::Verdict;

/// The first and last lines, so that a print in a loop cannot push the finding off the screen.
std::string abridged(std::string_view text) {
  constexpr int lines_kept = 8;
  std::size_t head = 0;
  std::size_t tail = text.size();
  for (int line = 0; line < lines_kept; ++line) {
    head = text.find('\n', head + 1);
    tail = text.rfind('\n', tail - 1);
    if (head == std::string_view::npos || head >= tail) return std::string(text);
  }
  return fmt::format("{}\n...{}", text.substr(0, head), text.substr(tail));
}

std::string ending_of(const Run& run) {
  if (run.ending == Run::Ending::timed_out) return "stopped at the time limit";
  if (run.ending == Run::Ending::flooded) return "stopped for writing over 1 MiB";
  if (run.signal != 0)
    return fmt::format("killed by signal {} ({})", run.signal, strsignal(run.signal));
  return fmt::format("exit status {}", run.status);
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
  return text.substr(0, text.find_last_not_of(space) + 1);
}

std::string actual_output(const Run& run) {
  constexpr std::size_t longest = 1000;
  const std::string_view output = trimmed(run.output);
  return std::string(output.substr(0, longest)) + (output.size() > longest ? "..." : "");
}

FindingReport finding_report(const judge::Finding& finding, const judge::Problem& problem) {
  if (finding.verdict == Verdict::passed) {
    return {"Passed.", fmt::format("No wrong answer on {} input{}.", finding.runs,
                                   finding.runs == 1 ? "" : "s")};
  }
  constexpr std::array verdicts{"", "Wrong answer.", "Crash.", "Timeout."};
  FindingReport report{verdicts[static_cast<std::size_t>(finding.verdict)],
                       finding.minimal ? "This input is as small as it would shrink:"
                                       : "Shrinking ran out of time at this input:"};
  const auto add = [&](const char* label, std::string_view text) {
    report.fields.push_back(
        {label, trimmed(text).empty() ? "(nothing)" : input::printable(trimmed(text))});
  };
  add("input", write_input(problem.input, finding.test));
  add("expected", finding.expected);
  add("actual", actual_output(finding.run));
  add("ending", ending_of(finding.run));
  if (!finding.run.errors.empty()) add("stderr", abridged(trimmed(finding.run.errors)));
  if (finding.test.size() > 1 && finding.verdict != Verdict::timeout) {
    report.remarks.push_back(
        {"It needs these games in one run, so look for what is carried from one game to the "
         "next."});
  }
  if (!finding.diagnosis.empty()) {
    report.remarks.push_back({finding.diagnosis.size() == 1
                                  ? "This mistake would give every answer seen:"
                                  : "Each of these mistakes would give every answer seen:"});
  }
  for (const judge::Mistake* const mistake : finding.diagnosis) {
    report.remarks.back().points.push_back(fmt::format("{}: {}", mistake->name, mistake->advice));
  }
  return report;
}

}  // namespace twoends::report
