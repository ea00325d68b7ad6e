// Running other programs, with no shell, so that nothing they do can hang us or outlive us.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "stress/program.hpp"

namespace twoends::cli {

using Words = std::vector<std::string>;

/// No answer is nearly this long, so a program that writes more is stopped.
constexpr std::size_t most_output = std::size_t{1} << 20;

struct Command {
  Words words;
  std::string folder{};      ///< Where it runs. Empty for our own.
  bool only_prints = false;  ///< Its standard output is no answer, and joins its standard error.
};

/// Programs get a stack of 1 GiB, and on Linux are stopped at 2 GiB of memory.
class ProcessRunner {
 public:
  ProcessRunner();
  ProcessRunner(const ProcessRunner&) = delete;
  ProcessRunner& operator=(const ProcessRunner&) = delete;
  ~ProcessRunner();

  /// Waits for the program, and then kills whatever it started. Throws UsageError if it cannot be
  /// started, and Interrupted if an InterruptionGuard records a signal.
  stress::RunResult run(const Command& command, const std::string& input, double timeout_seconds);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace twoends::cli
