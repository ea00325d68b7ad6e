// Finding, shrinking and diagnosing an input that a program gets wrong.
#pragma once

#include "problems/mistakes.hpp"
#include "stress/cell_search.hpp"
#include "stress/search.hpp"

namespace twoends::stress {

struct Finding : SearchResult {
  std::optional<Solution> best{};  ///< Best play on the game of a wrong answer.
  std::vector<const problems::Mistake*> diagnosis{};
  std::optional<ExponentialGrowth> growth{};
  CellFinding cells{};
  std::string warnings{};
  std::string_view cell_print{};

  /// The line of the user's file that it points at, or 0.
  [[nodiscard]] std::size_t line() const {
    return cells.first_wrong ? cells.first_wrong->actual.line.value_or(0) : run.line;
  }
};

/// `on_failure` is told of a failing input at once, before its cause is looked for. Throws Error if
/// the first case is outside the constraints, and Unusable.
Finding examine(const Problem& problem, const Program& program, const StressPlan& plan,
                const std::function<void(const Finding& finding)>& on_failure = {});

}  // namespace twoends::stress
