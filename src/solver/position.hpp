// A game part-way through. It owns legal moves, the greedy choice and applying a move.
#pragma once

#include <cstddef>
#include <twoends/line.hpp>
#include <twoends/solve.hpp>
#include <vector>

#include "base/items.hpp"

namespace twoends::solver {

constexpr End greedy_end(Item left, Item right, End tie) {
  if (left == right) return tie;
  return left > right ? End::left : End::right;
}

/// Cheap to copy: it only views the items, which must be within the limit on their sum.
class Position {
 public:
  Position(Items items, const Rules& rules) : items_(items), rules_(rules), length_(items.size()) {}

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] std::size_t length() const { return length_; }
  [[nodiscard]] std::size_t moves_made() const { return items_.size() - length_; }
  [[nodiscard]] bool over() const { return length_ == 0; }
  [[nodiscard]] Player mover() const { return player_after(moves_made()); }
  [[nodiscard]] Strategy strategy() const { return strategy_of(mover(), rules_); }

  /// What each player has taken so far.
  [[nodiscard]] const Scores& scores() const { return scores_; }

  /// The index of the left end. On a ring, what is left may wrap around past the last index.
  [[nodiscard]] std::size_t start() const { return start_; }

  /// Whether this is a ring before its opening.
  [[nodiscard]] bool closed() const { return rules_.shape == Shape::ring && moves_made() == 0; }

  /// Which item a legal move takes.
  [[nodiscard]] std::size_t index(Move move) const {
    if (const auto opening = move.opening()) return *opening;
    return wrap(start_ + static_cast<std::size_t>(move == End::right) * (length_ - 1));
  }

  [[nodiscard]] Item item(Move move) const { return items_[index(move)]; }

  /// What a greedy player would do here. The game must not be over.
  [[nodiscard]] Move greedy_move() const {
    return closed() ? greedy_opening() : greedy_end(item(End::left), item(End::right), rules_.tie);
  }

  /// The moves open to the mover's strategy. The last item counts as one move, not two.
  [[nodiscard]] std::vector<Move> choices() const;

  /// Throws `illegal_move`, naming the move and the cause, unless the mover may make `move`.
  void check(Move move) const {
    // Nearly every move of a long line is an optimal player's choice of end, which is always legal.
    if (over() || closed() || move.opening() || strategy() == Strategy::greedy) check_fully(move);
  }

  /// Makes a legal move.
  void play(Move move) {
    const std::size_t taken = index(move);
    (mover() == Player::first ? scores_.first : scores_.second) += items_[taken];
    start_ =
        wrap(move.opening() ? taken + 1 : start_ + static_cast<std::size_t>(move == End::left));
    --length_;
  }

  [[nodiscard]] Position after(Move move) const {
    Position next = *this;
    next.play(move);
    return next;
  }

  /// What is left, as a game of its own in which the mover is the first player.
  /// Of more than `most` items, it gives only those nearest the ends.
  [[nodiscard]] std::vector<Item> rest(std::size_t most = SIZE_MAX) const;
  [[nodiscard]] Rules rest_rules() const;

  /// The final scores of the whole game, given those of rest().
  [[nodiscard]] Scores finish(const Scores& rest) const;

  /// The final scores if both players follow their strategies from here. It costs a solve.
  [[nodiscard]] Scores outcome(const Options& options = {}) const {
    return finish(solve(rest(), rest_rules(), options));
  }

  /// The next move of the best line from here. The game must not be over.
  [[nodiscard]] Move best_move(const Options& options = {}) const {
    return strategy() == Strategy::greedy ? greedy_move()
                                          : best_line(rest(), rest_rules(), options).line[0];
  }

 private:
  [[nodiscard]] std::size_t wrap(std::size_t index) const {
    return index < items_.size() || rules_.shape == Shape::row ? index : index - items_.size();
  }

  [[nodiscard]] Move greedy_opening() const;
  void check_fully(Move move) const;

  Items items_;
  Rules rules_;
  std::size_t start_ = 0;
  std::size_t length_;
  Scores scores_;
};

template <class Visit>
void for_each_move(const Line& line, const Visit& visit) {
  if (line.opening) visit(Move::open(*line.opening));
  for (const End end : line.ends) visit(Move(end));
}

/// Adds a move to the end of a line. An opening must be its first move.
void append(Line& line, Move move);

}  // namespace twoends::solver
