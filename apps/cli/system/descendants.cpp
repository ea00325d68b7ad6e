#include "cli/system/descendants.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <ctime>
#include <fstream>
#include <iterator>

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace twoends::cli {
namespace {

std::set<pid_t> children(pid_t parent = getpid()) {
  std::ifstream list(formatted("/proc/{0}/task/{0}/children", parent));
  return {std::istream_iterator<pid_t>(list), {}};
}

}  // namespace

std::uint64_t resident_bytes(pid_t process) {
  std::uint64_t pages = 0;
  std::ifstream(formatted("/proc/{}/statm", process)) >> pages >> pages;
  std::uint64_t bytes = pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  for (const pid_t child : children(process)) bytes += resident_bytes(child);
  return bytes;
}

double processor_seconds([[maybe_unused]] pid_t child) {
  timespec running{};
#ifdef __linux__
  if (clockid_t clock{}; clock_getcpuclockid(child, &clock) == 0) clock_gettime(clock, &running);
#endif
  rusage ended{};
  getrusage(RUSAGE_CHILDREN, &ended);
  return static_cast<double>(running.tv_sec + ended.ru_utime.tv_sec + ended.ru_stime.tv_sec) +
         static_cast<double>(running.tv_nsec / 1000 + ended.ru_utime.tv_usec +
                             ended.ru_stime.tv_usec) /
             1e6;
}

OrphanReaper::OrphanReaper() : inherited_(children()) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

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
