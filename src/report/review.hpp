// A review in words.
#pragma once

#include <string>
#include <twoends/review.hpp>
#include <vector>

#include "base/items.hpp"

namespace twoends::report {

struct ReviewReport {
  /// Sets the line against best play, so that nobody takes an opponent's error for a win.
  std::string headline;
  /// For each move that lost points, in order: the better move, and what follows it.
  std::vector<std::string> advice;
};

/// If the line is a person's match, it speaks of "you" and "your opponent".
ReviewReport review_report(const Review& review, const Game& game,
                           std::optional<Player> person = {});

}  // namespace twoends::report
