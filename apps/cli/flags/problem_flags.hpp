// Which problem `judge`, `stress` or `gen` is about: a named one, or `custom` with its flags.
#pragma once

#include "cli/flags/game_flags.hpp"
#include "judge/problem.hpp"

namespace twoends::cli {

/// Declares its flags when made. Use it after Arguments::parse().
class ProblemFlags {
 public:
  explicit ProblemFlags(Arguments& arguments);

  [[nodiscard]] judge::Problem problem() const;
  [[nodiscard]] unsigned threads() const { return rule_flags_.threads(); }

 private:
  const Arguments& arguments_;
  RuleFlags rule_flags_;
  judge::Variant variant_;
};

}  // namespace twoends::cli
