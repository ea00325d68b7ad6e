#include <algorithm>
#include <cstdlib>

#include "cli/commands/commands.hpp"
#include "cli/flags/problem_flags.hpp"
#include "cli/languages/build.hpp"
#include "cli/render/finding.hpp"
#include "cli/render/progress_bar.hpp"
#include "cli/system/files.hpp"
#include "cli/system/interruption.hpp"
#include "cli/system/terminal.hpp"
#include "report/finding.hpp"
#include "report/json.hpp"

namespace twoends::cli {
namespace {

double read_seconds(const std::string& word) {
  constexpr double day = 86'400;
  char* end = nullptr;
  const double seconds = std::strtod(word.c_str(), &end);
  if (*end == 0 && seconds > 0 && seconds <= day) return seconds;
  throw UsageError("--timeout takes seconds, as in 2 or 0.5, up to a day, not " + in_quotes(word));
}

Row read_case(const std::string& word) {
  try {
    const input::Games games = input::read_games(word);
    if (games.size() != 1) throw UsageError("--case takes one game");
    for (const std::string& message : games.notes) note(message);
    return {games[0].begin(), games[0].end()};
  } catch (const input::InputError& error) {
    throw UsageError(formatted("--case, {}", error.what()));
  }
}

/// A shell gives `--solution *.py` as one value and more operands. This moves those to `files`.
Words problem_names(const Words& operands, Words& files) {
  Words names;
  for (const std::string& word : operands) {
    const bool is_file = !files.empty() && std::filesystem::path(word).has_extension();
    (is_file ? files : names).push_back(word);
  }
  return names;
}

class StressSession {
 public:
  StressSession(const problems::Problem& problem, stress::StressPlan plan,
                stress::Listener listener)
      : problem_(problem), plan_(std::move(plan)), listener_(std::move(listener)) {
    setenv("ONLINE_JUDGE", "1", 1);
    setenv("ASAN_OPTIONS", "detect_leaks=0", 0);
    setenv("UBSAN_OPTIONS", "print_stacktrace=1", 1);
  }

  stress::Finding judge_command(const Words& words) {
    return search(program_from_command(words, context(!problem_.environment.files.empty())));
  }

  stress::Finding judge_file(const std::string& file) {
    const BuildContext build = context(true);
    try {
      const stress::Code code = code_from_file(file, build);
      return search(code.build(code.text), &code);
    } catch (const Unusable& reason) {
      const bool nameless = reason.kind == Unusable::Kind::no_function;
      return unusable(
          file + " " + reason.what() +
          (nameless ? ": name yours with --function, or give a whole program's command after --"
                    : ""));
    } catch (const UsageError& error) {
      return unusable(error.what());
    }
  }

 private:
  static stress::Finding unusable(std::string reason) {
    stress::Finding finding;
    finding.verdict = stress::Verdict::unusable;
    finding.run.errors = std::move(reason);
    return finding;
  }

  BuildContext context(bool needs_folder) {
    if (!needs_folder) return {problem_, runner_, {}};
    if (!scratch_) {
      setenv("TMPDIR", scratch_.emplace().path().c_str(), 1);  // For a compiler that is killed.
    }
    const std::filesystem::path folder = scratch_->path() / "work";
    remove_all(folder);
    create_directory(folder);
    return {problem_, runner_, folder};
  }

  stress::Finding search(const stress::Program& program, const stress::Code* code = nullptr) {
    ProgressBar bar("trying");
    plan_.progress = [&](const std::string& state) { bar.show(state); };
    return stress::examine(problem_, program, plan_, code, [&](const stress::Finding& finding) {
      bar.clear();
      listener_(finding);
    });
  }

  const problems::Problem& problem_;
  stress::StressPlan plan_;
  stress::Listener listener_;
  InterruptionGuard
      guard_;  // First, so that no signal comes between making the folder and removing it.
  std::optional<TemporaryFolder> scratch_;
  ProcessRunner runner_;
};

/// The failing input is printed at once, and the rest at the end, or on Ctrl-C.
Status stress_one(const problems::Problem& problem, const stress::StressPlan& plan,
                  const Words& files, const Words& command, bool json) {
  std::optional<stress::Finding> latest;
  const auto hear = [&](const stress::Finding& finding) {
    if (!json && !latest) print_verdict(finding, problem);
    latest = finding;
  };
  const auto print_rest = [&] {
    json ? print_line("{}", report::to_json(*latest, problem)) : print_remarks(*latest, problem);
    flush();
  };
  StressSession session(problem, plan, hear);
  try {
    const stress::Finding finding =
        files.empty() ? session.judge_command(command) : session.judge_file(files[0]);
    if (finding.verdict == stress::Verdict::unusable)
      throw UsageError(printable(finding.run.errors));
    hear(finding);
  } catch (const Interrupted&) {
    if (latest) print_rest();
    throw;
  }
  print_rest();
  return latest->verdict == stress::Verdict::passed ? Status::done : Status::check_failed;
}

}  // namespace

Status stress_command(Arguments& arguments) {
  stress::StressPlan plan;
  Words files;
  std::optional<std::string> function;
  bool json = false;
  bool no_fix = false;
  arguments.option("--solution", "FILE...", "The file as you would submit it, or several",
                   [&](const std::string& word) { files.push_back(word); });
  arguments.text("--function", "NAME", "The function to call, if not the problem's own", function);
  arguments.option("--case", "ITEMS", "Start from this game",
                   [&](const std::string& word) { plan.first_case = read_case(word); });
  arguments.count<std::size_t>("--runs", "How many inputs to try (default 200 to 9000)", 1,
                               1'000'000'000, plan.runs);
  arguments.count<std::uint64_t>("--seed", "Which random inputs (default 1)", 0, UINT64_MAX,
                                 plan.seed);
  arguments.option("--timeout", "SECONDS", "The time limit on each run (default 10)",
                   [&](const std::string& word) { plan.seconds = read_seconds(word); });
  arguments.flag("--no-fix", "Do not look for an edit that fixes it", no_fix);
  arguments.flag("--json", "Print the finding as JSON", json);
  const ProblemFlags problem_flags(arguments);
  arguments.parse("PROBLEM [-- COMMAND...]",
                  "  twoends stress leetcode-486 --solution solution.py\n"
                  "  twoends stress cses-1097 --solution class/*.cpp\n"
                  "  twoends stress custom --ring --count 1..50 --range -9..9 -- python3 pizza.py\n"
                  "\nYour code runs as you, with no sandbox.\n");

  if (files.empty() == arguments.after_dashes().empty()) {
    throw UsageError("give either --solution FILE, or -- and then your program's command");
  }
  problems::Problem problem = problem_flags.problem(problem_names(arguments.operands(), files));
  if (files.empty() || problem.input != problems::InputForm::list) {
    arguments.forbid({"--function"}, "goes with --solution, on a problem whose input is a list");
  }
  if (function) problem.functions = {*function};
  plan.options = interruptible(problem_flags.threads());

  if (no_fix) plan.fix_seconds = 0;
  if (files.size() <= 1) return stress_one(problem, plan, files, arguments.after_dashes(), json);
  StressSession session(problem, plan, [](const stress::Finding& /*finding*/) {});
  Status status = Status::done;
  const std::size_t width = std::ranges::max(files, {}, &std::string::size).size();
  for (const std::string& file : files) {
    const stress::Finding finding = session.judge_file(file);
    if (finding.verdict != stress::Verdict::passed) status = Status::check_failed;
    print_line(
        "{}", json ? report::to_json(finding, problem, file)
                   : formatted("{:<{}}  {}", printable(file), width, report::finding_row(finding)));
    flush();
  }
  return status;
}

}  // namespace twoends::cli
