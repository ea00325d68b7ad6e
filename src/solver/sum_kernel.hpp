// Summing items at the speed of memory.
#pragma once

#include <cstdint>

#include "base/items.hpp"

namespace twoends::solver {

struct Sums {
  Item total = 0;               ///< Exact whenever `magnitude` is.
  std::uint64_t magnitude = 0;  ///< The sum of absolute values, or 2^63 if it is at least that.
};

Sums sum_items(Items items);

}  // namespace twoends::solver
