// Processes that leave their group, and so escape when it is killed.
#pragma once

#include <sys/types.h>

#include <set>

namespace twoends::cli {

/// On Linux, orphans among our descendants become our own children. Elsewhere this does nothing.
class OrphanReaper {
 public:
  OrphanReaper();

  /// Kills and reaps every child, but those that we had already when this was made.
  void kill_all() const;

 private:
  std::set<pid_t> inherited_;
};

}  // namespace twoends::cli
