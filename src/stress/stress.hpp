// Finding, shrinking and diagnosing an input that a program gets wrong.
#pragma once

#include "problems/mistakes.hpp"
#include "stress/cell_search.hpp"
#include "stress/growth.hpp"
#include "stress/judge.hpp"

namespace twoends::stress {

struct Finding : JudgedRun {
  std::size_t runs = 0;  ///< The inputs up to the first failure.
  Timing slowest{};
  bool minimal = true;  ///< False if shrinking stopped early.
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

/// Throws Error if the first case is outside the constraints.
Finding search(const Problem& problem, const Program& program, const StressPlan& plan);

}  // namespace twoends::stress
