// Finding, shrinking and diagnosing an input that a program gets wrong.
#pragma once

#include "stress/cell_search.hpp"
#include "stress/judge.hpp"
#include "stress/growth.hpp"
#include "problems/mistakes.hpp"

namespace twoends::judge {

struct Finding : Attempt {
  std::size_t runs = 0;  ///< The inputs up to the first failure.
  Timing slowest{};
  bool minimal = true;  ///< False if shrinking stopped early.
  std::vector<const Mistake*> diagnosis{};
  std::optional<ExponentialGrowth> growth{};
  CellFinding cells{};
  std::string warnings{};
  std::string_view cell_print{};
};

/// Throws Error if the first case is outside the constraints.
Finding stress(const Problem& problem, const Candidate& candidate, const StressPlan& plan);

}  // namespace twoends::judge
