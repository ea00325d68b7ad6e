// A game in progress between a person and the solver.
#pragma once

#include <twoends/review.hpp>
#include <vector>

#include "solver/optimal/end_blocks.hpp"
#include "solver/position.hpp"

namespace twoends::play {

/// What a move leads to, if the person plays as well as possible after it.
struct Hint {
  Move move;
  Item item = 0;
  Scores outcome;
  bool best = false;
};

/// Between calls it is always the person's turn, unless the game is over.
class Match {
 public:
  /// The items must outlive the match. Throws Error if the game is past a limit, or if the rules
  /// make the person's own seat greedy. With no seat, the person moves for both.
  Match(Items items, const Rules& rules, std::optional<Player> person, Options options = {});

  /// Starts again after these moves of both seats. If one is illegal it throws, and must be called
  /// again.
  void resume(const Line& line);

  [[nodiscard]] const solver::Position& position() const { return history_.back(); }
  [[nodiscard]] const Line& line() const { return line_; }

  /// The position before move `k` of the line.
  [[nodiscard]] const solver::Position& before(std::size_t k) const { return history_[k]; }

  /// Makes the person's move and the solver's reply. An illegal move throws and changes nothing.
  void play(Move move);

  /// Takes back the person's last move and the reply. Returns false if there is none.
  bool undo();

  [[nodiscard]] std::vector<Hint> hints() const;
  [[nodiscard]] Review review() const;

 private:
  void push(Move move);
  void reply();
  void pop();

  Items items_;
  std::optional<Player> person_;
  Options options_;
  std::vector<solver::Position> history_;
  Line line_;
  std::optional<solver::BestEnds> best_ends_;  ///< Against an optimal opponent.
};

}  // namespace twoends::play
