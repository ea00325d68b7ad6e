// What Linux can tell of the processes that we have started, and of those that they start.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <set>

namespace twoends::cli {

/// The memory of a process and its descendants, or 0 where that is not known.
std::uint64_t resident_bytes(pid_t process);

/// The processor time of all our children that have ended, and on Linux of this one, if it has not.
double processor_seconds(pid_t child);

/// A process that leaves its group escapes when that is killed. So on Linux, orphans among our
/// descendants become our own children. Elsewhere this does nothing.
class OrphanReaper {
 public:
  OrphanReaper();

  /// Kills and reaps every child, but those that we had already when this was made.
  void kill_all() const;

 private:
  std::set<pid_t> inherited_;
};

}  // namespace twoends::cli
