#include "cli/system/interruption.hpp"

#include <atomic>

namespace twoends::cli {
namespace {

std::atomic<int> recorded = 0;

}  // namespace

InterruptionGuard::InterruptionGuard() {
  struct sigaction record {};
  record.sa_handler = [](int signal) { recorded = signal; };
  for (std::size_t k = 0; k < signals.size(); ++k) {
    sigaction(signals[k], nullptr, &old_[k]);
    const bool under_nohup = signals[k] == SIGHUP && old_[k].sa_handler == SIG_IGN;
    if (!under_nohup) sigaction(signals[k], &record, nullptr);
  }
}

InterruptionGuard::~InterruptionGuard() {
  for (std::size_t k = 0; k < signals.size(); ++k) sigaction(signals[k], &old_[k], nullptr);
  if (interrupted()) std::raise(recorded);
}

bool interrupted() { return recorded != 0; }

void throw_if_interrupted() {
  if (interrupted()) throw Interrupted{recorded};
}

Options interruptible(unsigned threads) {
  return {.threads = threads, .progress = [](double /*fraction*/) {
            throw_if_interrupted();
            return true;
          }};
}

}  // namespace twoends::cli
