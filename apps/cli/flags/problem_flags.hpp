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
  [[nodiscard]] judge::Problem custom() const;

  const Arguments& arguments_;
  RuleFlags rule_flags_;
  std::optional<judge::Range> count_;
  std::optional<judge::Range> range_;
  bool distinct_ = false;
  judge::InputForm input_ = judge::InputForm::list;
  judge::OutputForm output_ = judge::OutputForm::first;
};

}  // namespace twoends::cli
