// Doing jobs side by side, each in a copy of this process. A thread would not do, since a
// ProcessRunner kills every process that it finds below its own.
#pragma once

#include <filesystem>
#include <functional>

namespace twoends::cli {

/// Runs `job` for each number below `count`, as many at once as there are cores. `finish` gets what
/// each printed, in order. It needs an InterruptionGuard, and throws Interrupted once all have
/// ended.
void run_jobs(std::size_t count, const std::filesystem::path& scratch,
              const std::function<void(std::size_t number)>& job,
              const std::function<void(std::size_t number, const std::string& printed)>& finish);

}  // namespace twoends::cli
