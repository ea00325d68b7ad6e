// Trying a program on one input after another, until it fails.
#pragma once

#include "stress/failure.hpp"
#include "stress/growth.hpp"
#include "stress/schedule.hpp"

namespace twoends::stress {

struct SearchResult : Failure {
  std::size_t runs = 0;  ///< The inputs up to the first failure.
  Timing slowest{};
  Coverage coverage{};
};

/// With `ends_with_empty`, the last input is a game of no items.
SearchResult search(Judge& judge, bool ends_with_empty);

}  // namespace twoends::stress
