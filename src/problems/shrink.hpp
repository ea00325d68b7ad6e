// Making a failing game as small as it will go.
#pragma once

#include <functional>

#include "problems/constraints.hpp"

namespace twoends::problems {

/// A row without some of its items, or a test without some of its games.
template <class List>
List without(List list, std::size_t start, std::size_t count) {
  const auto first = list.begin() + static_cast<std::ptrdiff_t>(start);
  list.erase(first, first + static_cast<std::ptrdiff_t>(count));
  return list;
}

/// Returns a row that still fails, of which no item or neighbouring pair can be removed and no item
/// moved towards the simplest value. `fails` is asked only about rows inside the constraints, and
/// may be asked about one more than once.
Row shrink(Row row, const Constraints& constraints, const std::function<bool(const Row&)>& fails);

}  // namespace twoends::problems
