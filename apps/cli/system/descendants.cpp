#include "cli/system/descendants.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "text/text.hpp"

namespace twoends::cli {
namespace {

/// Linux keeps a list of children, and a time spent waiting, for each thread.
std::vector<std::filesystem::path> threads_of(pid_t process) {
  std::vector<std::filesystem::path> threads;
  std::error_code ended;
  for (std::filesystem::directory_iterator one(formatted("/proc/{}/task", process), ended), end;
       !ended && one != end; one.increment(ended))
    threads.push_back(one->path());
  return threads;
}

std::set<pid_t> children(pid_t parent = getpid()) {
  std::set<pid_t> all;
  for (const std::filesystem::path& thread : threads_of(parent)) {
    std::ifstream list(thread / "children");
    all.insert(std::istream_iterator<pid_t>(list), {});
  }
  return all;
}

void add_usage(pid_t process, Usage& usage) {
  std::uint64_t number = 0;
  std::ifstream(formatted("/proc/{}/statm", process)) >> number >> number;
  usage.resident_bytes += number * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  ++usage.processes;
  for (const std::filesystem::path& thread : threads_of(process)) {
    ++usage.threads;
    if (std::ifstream(thread / "schedstat") >> number >> number)
      usage.waited_seconds = std::max(usage.waited_seconds, static_cast<double>(number) / 1e9);
  }
}

}  // namespace

Usage usage_of_descendants() {
  constexpr std::size_t most_counted = 500;  // They may multiply faster than they can be counted.
  Usage usage;
  for (std::set<pid_t> left = children(); !left.empty() && usage.processes < most_counted;) {
    const pid_t process = left.extract(left.begin()).value();
    add_usage(process, usage);
    left.merge(children(process));
  }
  return usage;
}

double processor_seconds(pid_t child) {
  timespec running{};
  if (clockid_t clock{}; clock_getcpuclockid(child, &clock) == 0) clock_gettime(clock, &running);
  rusage ended{};
  getrusage(RUSAGE_CHILDREN, &ended);
  return static_cast<double>(running.tv_sec + ended.ru_utime.tv_sec + ended.ru_stime.tv_sec) +
         static_cast<double>(ended.ru_utime.tv_usec + ended.ru_stime.tv_usec) / 1e6 +
         static_cast<double>(running.tv_nsec) / 1e9;
}

double peak_mebibytes(pid_t process) {
  std::ifstream status(formatted("/proc/{}/status", process));
  double kibibytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:" && status >> kibibytes) break;
  }
  return kibibytes / 1024;
}

OrphanReaper::OrphanReaper() : inherited_(children()) { prctl(PR_SET_CHILD_SUBREAPER, 1); }

void OrphanReaper::kill_all() const {
  // The children of each one that dies come to us in turn.
  for (bool killed = true; killed;) {
    killed = false;
    for (const pid_t child : children()) {
      if (inherited_.contains(child) || kill(child, SIGKILL) != 0) continue;
      waitpid(child, nullptr, 0);
      killed = true;
    }
  }
}

}  // namespace twoends::cli
