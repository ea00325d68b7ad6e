// Making a failing game as small as it will go.
#pragma once

#include <functional>

#include "problems/constraints.hpp"

namespace twoends::problems {

/// Returns a row that still fails, of which no item or neighbouring pair can be removed and no item
/// moved towards the simplest value. `fails` is asked only about rows inside the constraints, and
/// may be asked about one more than once.
Row shrink(Row row, const Constraints& constraints, const std::function<bool(const Row&)>& fails);

}  // namespace twoends::problems
