// Running other programs, with no shell, so that nothing they do can hang us or outlive us.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "judge/stress.hpp"

namespace twoends::cli {

struct Program {
  std::vector<std::string> words;
  std::string folder{};  ///< Where it runs. Empty for our own.
};

/// While one exists, the signals that would end us are held back until run() can clean up.
class ProcessRunner {
 public:
  ProcessRunner();
  ProcessRunner(const ProcessRunner&) = delete;
  ProcessRunner& operator=(const ProcessRunner&) = delete;
  ~ProcessRunner();

  /// Waits for the program, and then kills whatever it started. Throws UsageError if it cannot be
  /// started, and Interrupted on Ctrl-C and the like.
  judge::Run run(const Program& program, const std::string& input, double timeout_seconds);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace twoends::cli
