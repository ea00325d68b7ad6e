// A review in words.
#pragma once

#include <functional>
#include <string>
#include <twoends/review.hpp>

#include "base/items.hpp"

namespace twoends::report {

struct ReviewReport {
  /// Sets the line against best play, so that nobody takes an opponent's error for a win.
  std::string headline;
  /// Gives the advice on each move that lost points, in turn: the better move, and what follows it.
  std::function<std::string()> next_advice;
};

/// It views the review and the game. If the line is a person's match, it speaks of "you" and "your
/// opponent".
ReviewReport review_report(const Review& review, const Game& game,
                           std::optional<Player> person = {});

}  // namespace twoends::report
