#include "cli/languages/solution.hpp"

#include <cstdlib>
#include <regex>
#include <system_error>

#include "cli/status.hpp"
#include "cli/system/files.hpp"
#include "drivers.hpp"

namespace twoends::cli {
namespace {

using Words = std::vector<std::string>;

constexpr double build_seconds = 120;

/// On the solution's first line, so that its line numbers stay the same.
constexpr std::string_view java_imports =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; "
    "import java.math.*; import java.io.*; import javafx.util.*; ";

class Builder {
 public:
  Builder(const std::string& file, const judge::Problem& problem, const TemporaryFolder& folder,
          ProcessRunner& runner)
      : file_(file), methods_(problem.methods), folder_(folder.path()), runner_(runner) {}

  Program python() {
    write_new_file(folder_ / "solution.py", read_text(file_));
    write_new_file(folder_ / "driver.py", python_driver);
    const std::string interpreter = check({"python3", "driver.py"}).output;
    return command({interpreter.empty() ? "python3" : interpreter, "driver.py"});
  }

  Program java() {
    // A file saved from an IDE names its package, where the driver could not reach it.
    const std::regex package(R"((^|\n)[ \t]*package +[\w.]+ *;)");
    write_new_file(folder_ / "Solution.java",
                   std::string(java_imports) + std::regex_replace(read_text(file_), package, "$1"));
    create_directories(folder_ / "javafx/util");
    write_new_file(folder_ / "javafx/util/Pair.java", java_pair);
    write_new_file(folder_ / "Driver.java", java_driver);
    // Without UsePerfData, a JVM that is killed leaves no file in /tmp.
    step({"javac", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-cp", ".", "Solution.java",
          "Driver.java"},
         "does not compile");
    return checked(
        {"java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss64m", "-cp", ".", "Driver"});
  }

  Program cpp() {
    write_new_file(folder_ / "solution.cpp", read_text(file_));
    write_new_file(folder_ / "driver.cpp", cpp_driver);
    std::string tries = "-DTWOENDS_METHODS=";
    for (const std::string_view method : methods_)
      tries += "TWOENDS_TRY(" + std::string(method) + ")";
    step({"c++", "-std=c++20", "-O2", tries, "driver.cpp", "-o", "solution"}, "does not compile");
    return checked({"./solution"});
  }

 private:
  judge::Run step(Words words, const std::string& failure) {
    judge::Run run = runner_.run({std::move(words), folder_}, "", build_seconds);
    if (run.ending == judge::Run::Ending::by_itself && run.status == 0 && run.signal == 0)
      return run;
    std::string said =
        run.ending == judge::Run::Ending::timed_out ? "it took too long" : run.errors;
    said.erase(said.find_last_not_of('\n') + 1);
    throw UsageError(input::printable(file_ + " " + failure + ":\n" + said));
  }

  judge::Run check(Words driver) {
    driver.emplace_back("--check");
    return step(command(std::move(driver)).words, "cannot be used");
  }

  Program checked(const Words& driver) {
    check(driver);
    return command(driver);
  }

  [[nodiscard]] Program command(Words driver) const {
    driver.insert(driver.end(), methods_.begin(), methods_.end());
    return {std::move(driver), folder_};
  }

  const std::string& file_;
  const std::vector<std::string_view>& methods_;
  const std::filesystem::path& folder_;
  ProcessRunner& runner_;
};

}  // namespace

TemporaryFolder::TemporaryFolder() {
  std::string name = absolute(std::filesystem::temp_directory_path()) / "twoends-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot make a temporary folder");
  }
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

Program build_solution(const std::string& file, const judge::Problem& problem,
                       const TemporaryFolder& folder, ProcessRunner& runner) {
  setenv("TMPDIR", folder.path().c_str(), 1);  // A compiler that is killed leaves its files there.
  Builder builder(file, problem, folder, runner);
  const std::string extension = std::filesystem::path(file).extension();
  if (extension == ".py") return builder.python();
  if (extension == ".java") return builder.java();
  if (extension == ".cpp" || extension == ".cc" || extension == ".cxx") return builder.cpp();
  throw UsageError("--solution takes a .py, .java or .cpp file; give any other program after --");
}

}  // namespace twoends::cli
