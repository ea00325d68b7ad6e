#include "solver/position.hpp"

#include <algorithm>
#include <string>
#include <twoends/error.hpp>

namespace twoends::solver {

std::vector<Move> Position::choices() const {
  if (over()) return {};
  if (strategy() == Strategy::greedy) return {greedy_move()};
  if (closed()) {
    std::vector<Move> openings;
    openings.reserve(length_);
    for (std::size_t index = 0; index < length_; ++index) openings.push_back(Move::open(index));
    return openings;
  }
  if (length_ == 1) return {End::left};
  return {End::left, End::right};
}

std::vector<Item> Position::rest(std::size_t most) const {
  std::vector<Item> row(std::min(length_, most));
  for (std::size_t i = 0; i < row.size(); ++i) {
    row[i] = items_[wrap(start_ + i + (i < most / 2 ? 0 : length_ - row.size()))];
  }
  return row;
}

Rules Position::rest_rules() const {
  if (moves_made() == 0) return rules_;
  const Rules swapped = after_one_move(rules_);
  return mover() == Player::second ? swapped : after_one_move(swapped);
}

Scores Position::finish(const Scores& rest) const {
  return {.first = scores_.first + score_of(mover(), rest),
          .second = scores_.second + score_of(other(mover()), rest)};
}

Move Position::greedy_opening() const {
  std::size_t largest = 0;
  for (std::size_t index = 1; index < items_.size(); ++index) {
    if (greedy_end(items_[largest], items_[index], rules_.tie) == End::right) largest = index;
  }
  return Move::open(largest);
}

void Position::check_fully(Move move) const {
  const auto illegal = [&](const std::string& cause) {
    return Error(ErrorCode::illegal_move, "move " + std::to_string(moves_made() + 1) + " (" +
                                              to_string(move) + ") " + cause);
  };
  if (over()) throw illegal("is one too many: no item is left");
  if (closed()) {
    if (move.opening().value_or(length_) >= length_) {
      throw illegal("must open the ring with an index from 0 to " + std::to_string(length_ - 1));
    }
  } else if (move.opening()) {
    throw illegal("must be L or R: only the first move on a ring is an index");
  }
  if (strategy() == Strategy::optimal) return;
  const Move greedy = greedy_move();
  if (index(move) != index(greedy)) {
    throw illegal("takes " + std::to_string(item(move)) + ", but the greedy player would play " +
                  to_string(greedy) + " and take " + std::to_string(item(greedy)) +
                  (item(move) == item(greedy) ? ", by the tie rule" : ""));
  }
}

void append(Line& line, Move move) {
  if (const auto end = move.end()) {
    line.ends.push_back(*end);
  } else {
    line.opening = move.opening();
  }
}

}  // namespace twoends::solver
