// Which problem `judge`, `stress` or `gen` is about: a named one, or `custom` with its flags.
#pragma once

#include "cli/flags/game_flags.hpp"
#include "problems/problem.hpp"

namespace twoends::cli {

/// Declares its flags when made. Use it after Arguments::parse().
class ProblemFlags {
 public:
  explicit ProblemFlags(Arguments& arguments);

  /// `names` are the operands that should name one problem.
  [[nodiscard]] problems::Problem problem(const std::vector<std::string>& names) const;
  [[nodiscard]] problems::Problem problem() const { return problem(arguments_.operands()); }
  [[nodiscard]] unsigned threads() const { return rule_flags_.threads(); }

 private:
  const Arguments& arguments_;
  RuleFlags rule_flags_;
  problems::Variant variant_;
};

}  // namespace twoends::cli
