#include "base/thread_pool.hpp"

#include <algorithm>
#include <chrono>
#include <system_error>
#include <utility>

namespace twoends {
namespace {

/// Waits until the counter differs from `old`, and returns it. Waking a blocked thread takes as
/// long as starting one, so this first spins for longer than the usual gap between two rounds.
std::int32_t next_value(const std::atomic<std::int32_t>& counter, std::int32_t old) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point spin_deadline = Clock::now() + std::chrono::milliseconds(2);
  while (counter == old && Clock::now() < spin_deadline) std::this_thread::yield();
  counter.wait(old);
  return counter;
}

}  // namespace

unsigned thread_count(unsigned requested) {
  return requested != 0 ? requested : std::max(std::thread::hardware_concurrency(), 1U);
}

ThreadPool::~ThreadPool() {
  if (threads_.empty()) return;
  unclaimed_ = stopping;
  unclaimed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void ThreadPool::grow_to(unsigned workers) {
  try {
    for (auto worker = static_cast<unsigned>(threads_.size() + 1); worker < workers; ++worker) {
      threads_.emplace_back([this, worker] {
        while (next_value(unclaimed_, 0) != stopping) work(worker);
      });
    }
  } catch (const std::system_error&) {
    // The system has no more threads to give. Those that did start share all the work.
  }
}

void ThreadPool::run(std::size_t count, const Task& task) {
  task_ = &task;
  unclaimed_ = unfinished_ = static_cast<std::int32_t>(count);
  unclaimed_.notify_all();
  work(0);
  for (std::int32_t left = unfinished_; left > 0;) left = next_value(unfinished_, left);
  if (failed_.exchange(false)) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadPool::work(unsigned worker) {
  for (std::int32_t left = unclaimed_; left > 0; left = unclaimed_) {
    if (!unclaimed_.compare_exchange_weak(left, left - 1)) continue;
    try {
      (*task_)(worker, static_cast<std::size_t>(left - 1));
    } catch (...) {
      if (!failed_.exchange(true)) failure_ = std::current_exception();
    }
    --unfinished_;
    unfinished_.notify_one();
  }
}

}  // namespace twoends
