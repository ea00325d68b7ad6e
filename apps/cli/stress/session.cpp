#include "cli/stress/session.hpp"

#include <chrono>

#include "cli/render/finding.hpp"
#include "cli/render/progress_bar.hpp"
#include "cli/system/files.hpp"
#include "cli/system/interruption.hpp"
#include "cli/system/terminal.hpp"
#include "report/json.hpp"

namespace twoends::cli {
namespace {

/// Where a solution runs. It leaves no file and no process behind.
class Session {
 public:
  Session(const StressTask& task, bool needs_folder)
      : context{task.problem, runner_, {}, task.confined, task.solutions} {
    if (needs_folder) context.folder = scratch_.emplace().path();
  }

 private:
  std::optional<TemporaryFolder> scratch_;
  ProcessRunner runner_;

 public:
  BuildContext context;
};

stress::StressPlan plan_for(const StressTask& task, std::optional<Syntax> syntax) {
  stress::StressPlan plan = task.plan;
  plan.limits = stress::limits_for(task.problem.environment, syntax);
  if (plan.has_own_time_limit) plan.limits->seconds = plan.seconds;
  return plan;
}

stress::Finding judge_command(const StressTask& task, const Words& command,
                              const stress::Listener& listener) {
  const Session session(task, !task.problem.environment.files.empty());
  try {
    return examine(task.problem, program_from_command(command, session.context), plan_for(task, {}),
                   nullptr, listener);
  } catch (const Unusable& reason) {
    return unusable(formatted("the command {}", reason.what()));
  }
}

/// Or "".
std::string solution_imported_by(const std::string& file, const StressTask& task) {
  const Language* const language = language_of(file);
  if (language == nullptr) return "";
  const Paths withheld = helpers_of(file, *language, task.solutions).withheld;
  return withheld.empty() ? "" : withheld.front();
}

}  // namespace

stress::Finding unusable(std::string reason) {
  stress::Finding finding;
  finding.verdict = stress::Verdict::unusable;
  finding.run.errors = std::move(reason);
  return finding;
}

stress::Finding judge_file(StressTask& task, const std::string& file,
                           const stress::Listener& listener) {
  const Session session(task, true);
  try {
    const Language* const language = language_of(file);
    if (language == nullptr) throw unknown_language();
    task.problem = stress::with_stand_in(task.problem, read_text(file), language->syntax);
    const auto code_for = [&](submission::RangeEnd end) {
      return code_from_file(file, *language, session.context, end);
    };
    return examine_code(task.problem, code_for, plan_for(task, language->syntax), listener);
  } catch (const Unusable& reason) {
    if (const std::string other = solution_imported_by(file, task); !other.empty())
      return unusable(formatted(
          "{} needs {}, but one solution is never another's helper: to allow that, judge it alone",
          file, other));
    const bool nameless = reason.kind == Unusable::Kind::no_function;
    return unusable(
        file + " " + reason.what() +
        (nameless ? ": name yours with --function, or give a whole program's command after --"
                  : ""));
  } catch (const UsageError& error) {
    return unusable(error.what());
  } catch (const input::InputError& error) {
    return unusable(formatted("{} is not text: {}", file, error.what()));
  }
}

Status stress_one(StressTask task, const std::string& file, const Words& command) {
  // First, so that no signal comes between making a folder and removing it.
  const InterruptionGuard guard;
  ProgressBar bar("trying");
  std::optional<stress::Finding> latest;
  std::set<std::string> shown;
  // A fix comes first if it comes soon. If not, a person should not wait for it to read the reason.
  const auto impatient = std::chrono::steady_clock::now() + std::chrono::seconds(8);
  task.plan.progress = [&](const std::string& state) {
    if (latest && latest->reason.sum && shown.empty() && !task.json && output_is_terminal() &&
        std::chrono::steady_clock::now() > impatient) {
      bar.clear();
      print_remarks_so_far(report::finding_report(*latest, task.problem, task.hints_only), shown);
    }
    bar.show(state);
  };
  const auto hear = [&](const stress::Finding& finding) {
    bar.clear();
    if (!task.json && !latest) print_verdict(finding, task.problem);
    latest = finding;
  };
  const auto print_rest = [&] {
    bar.clear();
    task.json ? print_line("{}", report::to_json(*latest, task.problem))
              : print_remarks(*latest, task.problem, task.hints_only, shown);
    flush();
  };
  try {
    const stress::Finding finding =
        command.empty() ? judge_file(task, file, hear) : judge_command(task, command, hear);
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

}  // namespace twoends::cli
