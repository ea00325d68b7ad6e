#include "cli/stress/many.hpp"

#include <algorithm>
#include <set>

#include "cli/languages/language.hpp"
#include "cli/render/finding.hpp"
#include "cli/render/progress_bar.hpp"
#include "cli/system/files.hpp"
#include "cli/system/interruption.hpp"
#include "cli/system/terminal.hpp"
#include "cli/system/workers.hpp"
#include "report/finding.hpp"
#include "report/json.hpp"
#include "report/summary.hpp"

namespace twoends::cli {
namespace {

namespace fs = std::filesystem;

bool is_made_by_a_tool(const fs::path& path) {
  const std::string name = path.filename();
  return is_one_of(name, {"__pycache__", "node_modules", "__MACOSX"}) ||
         (name.starts_with('.') && !is_one_of(name, {".", ".."}));
}

void add_folder(const fs::path& folder, Words& files, Words& left) {
  if (is_made_by_a_tool(folder)) return;
  std::error_code error;
  const std::set<fs::directory_entry> entries(fs::directory_iterator(folder, error), {});
  if (error) left.push_back(folder);
  for (const fs::directory_entry& entry : entries) {
    if (entry.is_directory(error) && !entry.is_symlink(error)) {
      add_folder(entry, files, left);
    } else if (!is_made_by_a_tool(entry)) {
      (entry.is_regular_file(error) && language_of(entry) != nullptr ? files : left)
          .push_back(entry.path());
    }
  }
}

Words files_in(const Words& paths) {
  constexpr std::size_t most_named = 10;
  Words files;
  Words left;
  for (const std::string& path : paths)
    fs::is_directory(path) ? add_folder(path, files, left) : files.push_back(path);
  if (!left.empty()) {
    note(printable(formatted("left out {} in no language that --solution runs: {}{}",
                             count_of(left.size(), "file", "files"),
                             joined(std::span(left).first(std::min(left.size(), most_named)), ", "),
                             left.size() > most_named ? ", ..." : "")));
  }
  if (files.empty()) throw UsageError("there is no solution in " + printable(joined(paths, ", ")));
  return files;
}

/// A report for each file, in a tree like theirs, and then the summary.
std::vector<fs::path> report_paths(const Words& paths, const Words& files, const fs::path& folder) {
  const auto whole = [](const fs::path& path) { return fs::absolute(path).lexically_normal(); };
  fs::path root = paths.size() == 1 && fs::is_directory(paths[0]) ? whole(paths[0])
                                                                  : whole(files[0]).parent_path();
  for (const std::string& file : files) {
    while (*whole(file).lexically_relative(root).begin() == "..") root = root.parent_path();
  }
  std::vector<fs::path> reports;
  for (const std::string& file : files)
    reports.push_back((folder / whole(file).lexically_relative(root)).concat(".txt"));
  reports.push_back(folder / "summary.csv");
  return reports;
}

/// Prints four parts: the verdict, the row, the row of the summary, and the full report.
void judge_and_print(const StressTask& task, const std::string& file, std::size_t width) {
  const stress::Finding finding = judge_file(task, file, [](const stress::Finding& /*so far*/) {});
  const std::string name = replaced(printable(file), "\n", " ");
  print_line("{}\n{}\n{}", name_of(finding.verdict),
             task.json ? report::to_json(finding, task.problem, file)
                       : formatted("{:<{}}  {}", name, width, report::finding_row(finding)),
             report::summary_row(finding, name));
  if (finding.verdict == stress::Verdict::unusable)
    return print_line("{}", printable(finding.run.errors));
  print_verdict(finding, task.problem);
  print_remarks(finding, task.problem);
}

}  // namespace

Status stress_many(const StressTask& task, const Words& paths,
                   const std::optional<std::string>& reports) {
  const Words files = files_in(paths);
  const std::size_t width = std::ranges::max(files, {}, &std::string::size).size();
  const InterruptionGuard guard;
  NewFiles written(reports ? report_paths(paths, files, *reports) : std::vector<fs::path>());
  const TemporaryFolder scratch;
  ProgressBar bar("judging", true);
  std::string summary = report::summary_heading();
  Status status = Status::done;
  bar.show(formatted("file 1 of {}", files.size()));
  run_jobs(
      files.size(), scratch.path(), [&](std::size_t k) { judge_and_print(task, files[k], width); },
      [&](std::size_t k, const std::string& printed) {
        const std::vector<std::string_view> parts = parts_of(printed, "\n");
        if (named<stress::Verdict>(parts[0]) != stress::Verdict::passed)
          status = Status::check_failed;
        bar.clear();
        print_line("{}", parts[1]);
        flush();
        summary.append(parts[2]) += "\r\n";
        if (reports) written.write_next(joined(std::span(parts).subspan(3), "\n"));
        if (k + 1 < files.size()) bar.show(formatted("file {} of {}", k + 2, files.size()));
      });
  if (reports) written.write_next(summary);
  written.keep();
  return status;
}

}  // namespace twoends::cli
