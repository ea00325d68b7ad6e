#include "stress/program.hpp"

namespace twoends::stress {
namespace {

// A driver that ends with one of these has printed the rest of a sentence about the solution.
constexpr int refusal_status = 86;
constexpr int no_function_status = 87;

/// Enough for the first errors, which cause the others.
std::string first_lines(std::string_view said) {
  constexpr std::size_t most_lines = 30;
  std::vector<std::string_view> lines = parts_of(said, "\n");
  if (lines.size() > most_lines) {
    lines.resize(most_lines);
    lines.emplace_back("...");
  }
  return joined(lines, "\n");
}

}  // namespace

Unusable failure_of(const RunResult& run, std::string_view what) {
  const std::string said(run.ending == RunResult::Ending::timed_out ? "it took too long"
                                                                    : trimmed(run.errors, "\n"));
  const std::string last_line = said.substr(said.rfind('\n') + 1);
  if (run.status == refusal_status) return Unusable(last_line);
  if (run.status == no_function_status) return Unusable(last_line, Unusable::Kind::no_function);
  return Unusable(formatted("{}:\n{}", what, first_lines(said)), Unusable::Kind::other, run.line);
}

RunResult unless_refused(RunResult run) {
  if (run.status == refusal_status && !run.errors.empty()) throw failure_of(run, "");
  return run;
}

}  // namespace twoends::stress
