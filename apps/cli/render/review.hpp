// A review as text, for `review` and for the end of `play`.
#pragma once

#include <twoends/review.hpp>

#include "base/items.hpp"

namespace twoends::cli {

void print_review(const Review& review, const Game& game, std::optional<Player> person = {});

}  // namespace twoends::cli
