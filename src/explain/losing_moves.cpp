#include "explain/losing_moves.hpp"

#include "solver/position.hpp"

namespace twoends::explain {

std::vector<LosingMove> losing_moves(const Review& review, Items items, const Rules& rules) {
  // Each line costs a solve, which a long review could not afford for every loss.
  constexpr std::size_t longest_line = 1000;
  std::vector<LosingMove> losses;
  solver::Position position(items, rules);
  Scores reachable = review.best;
  for (const ReviewedMove& made : review.moves) {
    if (made.better) {
      const solver::Position next = position.after(*made.better);
      losses.push_back(
          {position.moves_made(), *made.better, position.item(*made.better),
           next.length() <= longest_line ? best_line(next.rest(), next.rest_rules()).line : Line{},
           reachable});
      const Item first_loses = made.player == Player::first ? made.loss : -made.loss;
      reachable = {reachable.first - first_loses, reachable.second + first_loses};
    }
    position.play(made.move);
  }
  return losses;
}

}  // namespace twoends::explain
