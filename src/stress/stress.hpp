// Finding, shrinking and diagnosing an input that a program gets wrong.
#pragma once

#include "problems/mistakes.hpp"
#include "stress/cell_search.hpp"
#include "stress/fix.hpp"

namespace twoends::stress {

struct Finding : SearchResult {
  std::optional<Solution> best{};  ///< Best play on the game of a wrong answer.
  std::vector<const problems::Mistake*> diagnosis{};
  std::optional<ExponentialGrowth> growth{};
  FixSearch fix{};
  std::optional<table_check::WrongCell> wrong_cell{};
  std::string warnings{};
  std::string caveat{};
  bool saw_labels = false;
  std::optional<submission::RangeEnd> range_end{};  ///< For a function of (items, low, high).

  [[nodiscard]] bool has_only_extra_output() const {
    return !diagnosis.empty() && diagnosis[0]->name == "extra-output";
  }
};

/// Told what has been found so far, from the moment that there is a failing input.
using Listener = std::function<void(const Finding& finding)>;

/// Without `code`, it looks for no fix. Throws Error if the first case is outside the constraints,
/// and Unusable.
Finding examine(
    const Problem& problem, const Program& program, const StressPlan& plan,
    const Code* code = nullptr, const Listener& listener = [](const Finding&) {});

/// The same for code that `code_for` can build to be called in either way. A function of
/// (items, low, high) is examined in the way with which it gets further.
Finding examine_code(const Problem& problem,
                     const std::function<Code(submission::RangeEnd)>& code_for,
                     const StressPlan& plan, const Listener& listener);

}  // namespace twoends::stress
