#include <cstdlib>

#include "cli/commands/commands.hpp"
#include "cli/flags/problem_flags.hpp"
#include "cli/languages/solution.hpp"
#include "cli/render/finding.hpp"
#include "cli/render/progress_bar.hpp"
#include "cli/system/terminal.hpp"
#include "report/json.hpp"

namespace twoends::cli {
namespace {

struct Request {
  judge::StressPlan plan;
  double timeout = 10;
  std::optional<std::string> solution;
  std::vector<std::string> command;
  unsigned threads = 0;
};

double read_seconds(const std::string& word) {
  constexpr double day = 86'400;
  char* end = nullptr;
  const double seconds = std::strtod(word.c_str(), &end);
  if (*end == 0 && seconds > 0 && seconds <= day) return seconds;
  throw UsageError("--timeout takes seconds, as in 2 or 0.5, up to a day, not " +
                   input::in_quotes(word));
}

judge::Row read_case(const std::string& word) {
  try {
    const input::Games games = input::read_games(word);
    if (games.size() != 1) throw UsageError("--case takes one game");
    for (const std::string& message : games.notes) note(message);
    return {games[0].begin(), games[0].end()};
  } catch (const input::InputError& error) {
    throw UsageError(fmt::format("--case, {}", error.what()));
  }
}

judge::Finding run_stress(const judge::Problem& problem, Request request) {
  ProcessRunner
      runner;  // First, so that no signal comes between making the folder and removing it.
  std::optional<TemporaryFolder> folder;
  const Program program = request.solution
                              ? build_solution(*request.solution, problem, folder.emplace(), runner)
                              : Program{request.command};
  ProgressBar bar("trying");
  request.plan.progress = [&](const std::string& state) { bar.show(state); };
  const auto run = [&](const std::string& input) {
    return runner.run(program, input, request.timeout);
  };
  return judge::stress(problem, run, request.plan, {.threads = request.threads});
}

}  // namespace

Status stress_command(Arguments& arguments) {
  Request request;
  bool json = false;
  arguments.text("--solution", "FILE", "A bare class Solution in .py, .java or .cpp",
                 request.solution);
  arguments.option("--case", "ITEMS", "Start from this game",
                   [&](const std::string& word) { request.plan.first_case = read_case(word); });
  arguments.count<std::size_t>("--runs", "How many inputs to try (default 200)", 1, 1'000'000'000,
                               request.plan.runs);
  arguments.count<std::uint64_t>("--seed", "Which random inputs (default 1)", 0, UINT64_MAX,
                                 request.plan.seed);
  arguments.option("--timeout", "SECONDS", "The time limit on each run (default 10)",
                   [&](const std::string& word) { request.timeout = read_seconds(word); });
  arguments.flag("--json", "Print the finding as JSON", json);
  const ProblemFlags problem_flags(arguments);
  arguments.parse("PROBLEM [-- COMMAND...]",
                  "  twoends stress leetcode-486 --solution solution.py\n"
                  "  twoends stress cses-1097 -- ./a.out\n"
                  "  twoends stress custom --ring --count 1..50 --range -9..9 -- python3 pizza.py\n"
                  "\nYour code runs as you, with no sandbox.\n");

  request.command = arguments.after_dashes();
  request.threads = problem_flags.threads();
  if (request.solution.has_value() != request.command.empty()) {
    throw UsageError("give either --solution FILE, or -- and then your program's command");
  }
  judge::Problem problem = problem_flags.problem();
  // A judge calls a class for many games in one process, so what it keeps between them matters.
  if (request.solution) problem.several_games = true;
  if (problem.input != judge::InputForm::list) {
    arguments.forbid({"--solution"},
                     "is for problems that pass a list to a method; this one reads standard input, "
                     "so give your program's command after --");
  }

  const judge::Finding finding = run_stress(problem, std::move(request));
  json ? print_line("{}", report::to_json(finding, problem)) : print_finding(finding, problem);
  return finding.verdict == judge::Verdict::passed ? Status::done : Status::check_failed;
}

}  // namespace twoends::cli
