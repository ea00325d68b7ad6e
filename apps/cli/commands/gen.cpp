#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/flags/problem_flags.hpp"
#include "cli/render/progress_bar.hpp"
#include "cli/system/files.hpp"
#include "cli/system/interruption.hpp"
#include "cli/system/terminal.hpp"
#include "problems/forms.hpp"
#include "problems/test_set.hpp"

namespace twoends::cli {
namespace {

namespace fs = std::filesystem;

/// The files of a test set, which is written whole or not at all.
class TestFiles {
 public:
  TestFiles(fs::path folder, std::size_t count)
      : folder_(std::move(folder)),
        digits_(std::max<std::size_t>(2, std::to_string(count).size())) {
    for (std::size_t test = 0; test < count; ++test) {
      for (const char* const extension : {".in", ".out"}) {
        const fs::path file = folder_ / (name(test) + extension);
        if (!exists(symlink_status(file))) continue;
        throw UsageError(printable(file.string()) + " exists already, so nothing is written");
      }
    }
    std::error_code error;
    create_directories(folder_, error);
    if (error) throw std::system_error(error, "cannot make " + printable(folder_.string()));
  }
  TestFiles(const TestFiles&) = delete;
  TestFiles& operator=(const TestFiles&) = delete;

  ~TestFiles() {
    for (const fs::path& file : unfinished_) std::remove(file.c_str());
  }

  [[nodiscard]] std::string name(std::size_t test) const {
    return formatted("{:0{}}", test + 1, digits_);
  }

  void write(std::size_t test, const char* extension, std::string_view text) {
    const fs::path file = folder_ / (name(test) + extension);
    write_new_file(file, text);
    unfinished_.push_back(file);
  }

  void keep() { unfinished_.clear(); }

 private:
  fs::path folder_;
  std::size_t digits_;
  std::vector<fs::path> unfinished_;
};

}  // namespace

Status gen_command(Arguments& arguments) {
  std::optional<std::string> folder;
  std::uint64_t seed = 1;
  std::size_t wanted = 30;
  arguments.text("--out", "DIR", "The folder for 01.in, 01.out and so on", folder);
  arguments.count<std::uint64_t>("--seed", "Which random tests (default 1)", 0, UINT64_MAX, seed);
  arguments.count<std::size_t>("--tests", "Add random tests up to this many (default 30)", 1,
                               100'000, wanted);
  const ProblemFlags problem_flags(arguments);
  arguments.parse(
      "PROBLEM",
      "  twoends gen cses-1097 --out tests\n"
      "  twoends gen custom --ring --count 1..500 --range -9..9 --out pizza --tests 50\n");
  arguments.forbid_after_dashes();
  const problems::Problem problem = problem_flags.problem();
  if (!folder || folder->empty()) throw UsageError("say where the tests go, with --out DIR");

  problems::TestSet set(problem, seed, wanted);
  const std::vector<problems::PlannedRow>& required = set.required();
  const std::size_t count = set.size();
  const InterruptionGuard guard;
  TestFiles files(*folder, count);
  ProgressBar bar("writing");
  for (std::size_t k = 0; k < count; ++k) {
    bar.show(static_cast<double>(k) / static_cast<double>(count));
    const problems::Test test = set.next();
    files.write(k, ".in", write_input(problem.input, test));
    files.write(k, ".out", right_output(problem, test, interruptible(problem_flags.threads())));
  }
  throw_if_interrupted();
  files.keep();
  bar.clear();

  if (count > wanted) note(formatted("the required tests alone are {}", count));
  for (std::size_t k = 0; k < required.size(); ++k) {
    print_line("{}  {}", files.name(k), required[k].purpose);
  }
  if (count > required.size()) {
    print_line("{} to {}  random", files.name(required.size()), files.name(count - 1));
  }
  return Status::done;
}

}  // namespace twoends::cli
