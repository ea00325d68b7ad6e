// Two optimal players on a ring, in O(n log n). docs/methods.md proves the bound.
#pragma once

#include <vector>

#include "solver/solver.hpp"

namespace twoends::solver {

/// The opener's final margin after each opening.
std::vector<Item> ring_openings(const Job& ring);

}  // namespace twoends::solver
