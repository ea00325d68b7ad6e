// The only place that starts threads. None outlives its call, so fork() is safe between calls.
#pragma once

#include <cstddef>
#include <functional>

namespace twoends::solver {

/// What Options::threads means on this machine: at least 1.
unsigned thread_count(unsigned requested);

/// Calls `task(worker, index)` once for each index below `count`. Workers are numbered from 0 to
/// `workers - 1`, and the caller is worker 0. An exception in any of them is rethrown here.
void parallel_for(std::size_t count, unsigned workers,
                  const std::function<void(unsigned worker, std::size_t index)>& task);

}  // namespace twoends::solver
