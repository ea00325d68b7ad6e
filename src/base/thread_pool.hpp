// The only place that starts threads. None outlives its solve, so fork() is safe between calls.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

namespace twoends {

/// What Options::threads means on this machine: at least 1.
unsigned thread_count(unsigned requested);

/// Threads that share out one round of tasks after another. They stay between rounds, because
/// starting a thread can take a third as long as a round.
class ThreadPool {
 public:
  using Task = std::function<void(unsigned worker, std::size_t index)>;

  ThreadPool() = default;
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  /// Grows the pool to this many workers, numbered from 0, which is the caller.
  void grow_to(unsigned workers);

  /// Calls `task` once for each index below `count`. An exception in any call is rethrown here.
  void run(std::size_t count, const Task& task);

 private:
  static constexpr std::int32_t stopping = -1;

  void work(unsigned worker);

  // A worker may touch the task and the failure only while it holds an unfinished index.
  const Task* task_ = nullptr;
  std::exception_ptr failure_;
  std::atomic<bool> failed_ = false;
  std::atomic<std::int32_t> unclaimed_ = 0;
  std::atomic<std::int32_t> unfinished_ = 0;
  std::vector<std::thread> threads_;
};

}  // namespace twoends
