#include "cli/render/finding.hpp"

#include <fmt/format.h>

#include <cstring>

#include "cli/flags/game_flags.hpp"
#include "cli/system/terminal.hpp"
#include "explain/explained_game.hpp"
#include "judge/forms.hpp"
#include "report/json.hpp"

namespace twoends::cli {
namespace {

using judge::Run;
using judge::Verdict;

constexpr std::size_t label_width = 10;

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

void print_field(std::string_view label, std::string_view value) {
  std::string text;
  for (const char letter : input::printable(trimmed(value))) {
    text += letter;
    if (letter == '\n') text.append(2 + label_width, ' ');
  }
  print_line("  {:<{}}{}", label, label_width, text.empty() ? "(nothing)" : text);
}

std::string ending_of(const Run& run) {
  if (run.ending == Run::Ending::timed_out) return "stopped at the time limit";
  if (run.ending == Run::Ending::flooded) return "stopped for writing over 1 MiB";
  if (run.signal != 0)
    return fmt::format("killed by signal {} ({})", run.signal, strsignal(run.signal));
  return fmt::format("exit status {}", run.status);
}

/// A game too long for `explain` gets the command that shows its moves.
std::string command_for(Items items, const Rules& rules) {
  return fmt::format(
      "twoends {} {}{}",
      items.size() <= explain::most_items(explain::View::table) ? "explain" : "solve --moves",
      flags_for(rules), items.empty() ? "'[]'" : fmt::format("{}", fmt::join(items, " ")));
}

}  // namespace

void print_finding(const judge::Finding& finding, const judge::Problem& problem) {
  if (finding.verdict == Verdict::passed) {
    return print_line("{} No wrong answer on {} input{}.", bold("Passed."), finding.runs,
                      finding.runs == 1 ? "" : "s");
  }
  const char* const verdict = finding.verdict == Verdict::crash     ? "Crash."
                              : finding.verdict == Verdict::timeout ? "Timeout."
                                                                    : "Wrong answer.";
  print_line("{} {}\n", bold(verdict),
             finding.minimal ? "This input is as small as it would shrink:"
                             : "Shrinking ran out of time at this input:");
  print_field("input", write_input(problem.input, finding.test));
  print_field("expected", finding.expected);
  print_field("actual", actual_output(finding.run));
  print_field("ending", ending_of(finding.run));
  if (!finding.run.errors.empty()) print_field("stderr", abridged(trimmed(finding.run.errors)));
  if (finding.test.size() > 1 && finding.verdict != Verdict::timeout) {
    print("\n");
    print_paragraph(
        "It needs these games in one run, so look for what is carried from one game to the next.");
  }

  if (!finding.diagnosis.empty()) {
    print(finding.diagnosis.size() == 1
              ? "\nThis mistake would give every answer seen:\n"
              : "\nEach of these mistakes would give every answer seen:\n");
  }
  for (const judge::Mistake* const mistake : finding.diagnosis) {
    print_paragraph(fmt::format("{}: {}", mistake->name, mistake->advice), 2, 2);
  }
  print_line("\nTo see why: {}", command_for(finding.test.back(), problem.rules));
}

void print_finding_json(const judge::Finding& finding, const judge::Problem& problem) {
  report::Json json{{"verdict", name_of(finding.verdict)}};
  if (finding.verdict != Verdict::passed) {
    const Run& run = finding.run;
    const bool by_itself = run.ending == Run::Ending::by_itself;
    json["items"] = finding.test.back();
    json["input"] = write_input(problem.input, finding.test);
    json["expected"] = trimmed(finding.expected);
    json["actual"] = actual_output(run);
    json["diagnosis"] = report::Json::array();
    for (const judge::Mistake* const mistake : finding.diagnosis)
      json["diagnosis"].push_back(mistake->name);
    json["status"] = by_itself && run.signal == 0 ? report::Json(run.status) : report::Json();
    json["signal"] = by_itself && run.signal != 0 ? report::Json(run.signal) : report::Json();
    json["stderr"] = run.errors;
    json["minimal"] = finding.minimal;
  }
  json["runs"] = finding.runs;
  print_line("{}", report::dump(json));
}

}  // namespace twoends::cli
