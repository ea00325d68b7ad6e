#include "explain/losing_moves.hpp"

namespace twoends::explain {

LosingMove LosingMoves::next() {
  // Each line costs a solve, which a long review could not afford for every loss.
  constexpr std::size_t longest_line = 1000;
  const ReviewedMove* made = &review_.moves.at(position_.moves_made());
  for (; !made->better; made = &review_.moves.at(position_.moves_made()))
    position_.play(made->move);
  const solver::Position after = position_.after(*made->better);
  LosingMove loss{
      position_.moves_made(), *made->better, position_.item(*made->better),
      after.length() <= longest_line ? best_line(after.rest(), after.rest_rules()).line : Line{},
      reachable_};
  const Item first_loses = made->player == Player::first ? made->loss : -made->loss;
  reachable_ = {reachable_.first - first_loses, reachable_.second + first_loses};
  position_.play(made->move);
  return loss;
}

}  // namespace twoends::explain
