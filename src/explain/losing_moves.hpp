// The moves of a review that lost points, each with what would have followed the better move.
#pragma once

#include <cstddef>
#include <twoends/review.hpp>

#include "solver/position.hpp"

namespace twoends::explain {

struct LosingMove {
  std::size_t move = 0;  ///< From 0.
  Move better;
  Item item = 0;  ///< What the better move takes.
  Line follows;   ///< Best play after it. Empty if more than 1,000 items are left.
  Scores scores;  ///< How that ends.
};

/// One at a time, since a long review may have millions.
class LosingMoves {
 public:
  LosingMoves(const Review& review, const Game& game)
      : review_(review), position_(game.items, game.rules), reachable_(review.best) {}

  /// There must be another.
  LosingMove next();

 private:
  const Review& review_;
  solver::Position position_;
  Scores reachable_;
};

}  // namespace twoends::explain
