#include "cli/system/orphan_reaper.hpp"

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <iterator>

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace twoends::cli {
namespace {

std::set<pid_t> children() {
  std::ifstream list(fmt::format("/proc/self/task/{}/children", getpid()));
  return {std::istream_iterator<pid_t>(list), {}};
}

}  // namespace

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
