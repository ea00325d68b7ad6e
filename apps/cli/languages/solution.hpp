// A bare `class Solution`, made into a program.
#pragma once

#include <filesystem>

#include "cli/system/process_runner.hpp"
#include "judge/problem.hpp"

namespace twoends::cli {

/// Removed with all that is in it.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// Wraps the file in its language's driver and compiles it in `folder`. Throws UsageError if the
/// file does not compile, lacks the problem's method, or has no compiler.
Program build_solution(const std::string& file, const judge::Problem& problem,
                       const TemporaryFolder& folder, ProcessRunner& runner);

}  // namespace twoends::cli
