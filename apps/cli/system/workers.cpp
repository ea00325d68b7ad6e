#include "cli/system/workers.hpp"

#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <map>

#include "cli/system/files.hpp"
#include "cli/system/interruption.hpp"
#include "cli/system/terminal.hpp"

namespace twoends::cli {
namespace {

/// The jobs that are running. Any that are left at the end are told to clean up and stop.
struct Workers : std::map<pid_t, std::size_t> {
  Workers() = default;
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers() {
    for (const auto& [process, number] : *this) kill(process, SIGTERM);
    for (const auto& [process, number] : *this) waitpid(process, nullptr, 0);
  }
};

std::size_t usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0
             ? static_cast<std::size_t>(CPU_COUNT(&cores))
             : 1;
}

[[noreturn]] void work(const std::function<void()>& job, const std::filesystem::path& output) {
  int status = 1;
  try {
    if (std::freopen(output.c_str(), "w", stdout) != nullptr) job();
    flush();
    status = 0;
  } catch (const std::exception& error) {
    print_stderr(formatted("twoends: {}\n", error.what()));
  } catch (const Interrupted&) {
    status = 2;
  }
  std::_Exit(status);
}

}  // namespace

void run_jobs(std::size_t count, const std::filesystem::path& scratch,
              const std::function<void(std::size_t number)>& job,
              const std::function<void(std::size_t number, const std::string& printed)>& finish) {
  const auto output = [&](std::size_t number) { return scratch / std::to_string(number); };
  Workers workers;
  std::vector<bool> ended(count);
  for (std::size_t started = 0, finished = 0; finished < count;) {
    for (; started < count && workers.size() < usable_cores(); ++started) {
      flush();
      const pid_t process = fork();
      if (process < 0)
        throw std::system_error(errno, std::generic_category(), "cannot start a process");
      if (process == 0) work([&] { job(started); }, output(started));
      workers[process] = started;
    }
    int status = 0;
    const auto worker = workers.extract(wait(&status));
    throw_if_interrupted();
    if (worker.empty()) continue;
    if (status != 0) throw std::runtime_error("a file could not be judged to the end");
    for (ended[worker.mapped()] = true; finished < count && ended[finished]; ++finished)
      finish(finished, start_of(output(finished), SIZE_MAX).value_or(""));
  }
}

}  // namespace twoends::cli
