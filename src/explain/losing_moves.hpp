// The moves of a review that lost points, each with what would have followed the better move.
#pragma once

#include <cstddef>
#include <twoends/review.hpp>
#include <vector>

#include "base/items.hpp"

namespace twoends::explain {

struct LosingMove {
  std::size_t move = 0;  ///< From 0.
  Move better;
  Item item = 0;  ///< What the better move takes.
  Line follows;   ///< Best play after it. Empty if more than 1,000 items are left.
  Scores scores;  ///< How that ends.
};

std::vector<LosingMove> losing_moves(const Review& review, Items items, const Rules& rules);

}  // namespace twoends::explain
