#include "solver/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace twoends::solver {

unsigned thread_count(unsigned requested) {
  return requested != 0 ? requested : std::max(std::thread::hardware_concurrency(), 1U);
}

void parallel_for(std::size_t count, unsigned workers,
                  const std::function<void(unsigned worker, std::size_t index)>& task) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::exception_ptr> failures(workers);
  const auto work = [&](unsigned worker) {
    try {
      for (std::size_t index = next++; index < count; index = next++) task(worker, index);
    } catch (...) {
      failures[worker] = std::current_exception();
      next = count;
    }
  };
  {
#ifndef __EMSCRIPTEN__
    std::vector<std::jthread> helpers;
    try {
      for (unsigned worker = 1; worker < workers; ++worker) helpers.emplace_back(work, worker);
    } catch (const std::system_error&) {
      // The system has no more threads to give. Those that did start share all the work.
    }
#endif
    work(0);
  }
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace twoends::solver
