// A line drawn as two rows, one a player, with the moves in time order.
#pragma once

#include <twoends/line.hpp>

#include "base/items.hpp"

namespace twoends::cli {

void print_moves(Items items, const Rules& rules, const Line& line);

}  // namespace twoends::cli
