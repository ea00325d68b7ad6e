#include "play/infer_line.hpp"

#include <algorithm>
#include <twoends/error.hpp>
#include <vector>

#include "solver/limits.hpp"
#include "solver/position.hpp"
#include "text/text.hpp"

namespace twoends::play {
namespace {

using solver::Position;

/// Where the game may stand after some moves, in order of start().
using Readings = std::vector<Position>;

bool by_start(const Position& a, const Position& b) { return a.start() < b.start(); }

class Resolver {
 public:
  Resolver(Items items, const Rules& rules, Items taken)
      : taken_(taken), levels_{{Position(items, rules)}} {
    changes_.push_back(0);
    for (std::size_t i = 1; i < 2 * items.size(); ++i) {
      changes_.push_back(changes_.back() +
                         (items[i % items.size()] != items[(i - 1) % items.size()] ? 1 : 0));
    }
  }

  Line resolve() {
    for (std::size_t k = 0; k < taken_.size(); ++k) levels_.push_back(advance(k));
    for (std::size_t k = taken_.size(); k-- > 0;) {
      std::erase_if(levels_[k], [&](const Position& position) { return !way_on(position); });
    }
    Line line;
    Position position = levels_[0][0];
    for (std::size_t k = 0; k < taken_.size(); ++k) {
      if (levels_[k].size() == 1) fork_ = k;
      require_one_outcome(levels_[k + 1]);
      const Move move = way_on(position).value_or(Move());
      solver::append(line, move);
      position.play(move);
    }
    return line;
  }

 private:
  /// The legal moves that take the next item. Among items that are all equal, one stands for all.
  [[nodiscard]] std::vector<Move> matching(const Position& position) const {
    std::vector<Move> moves = position.choices();
    std::erase_if(moves,
                  [&](Move move) { return position.item(move) != taken_[position.moves_made()]; });
    if (moves.size() > 1 &&
        changes_[position.start()] == changes_[position.start() + position.length() - 1]) {
      moves.resize(1);
    }
    return moves;
  }

  /// A matching move to a reading on the next level.
  [[nodiscard]] std::optional<Move> way_on(const Position& position) const {
    const Readings& next = levels_[position.moves_made() + 1];
    for (const Move move : matching(position)) {
      if (std::binary_search(next.begin(), next.end(), position.after(move), by_start)) return move;
    }
    return std::nullopt;
  }

  Readings advance(std::size_t k) {
    if (levels_[k].size() == 1) fork_ = k;
    Readings next;
    for (const Position& position : levels_[k]) {
      for (const Move move : matching(position)) next.push_back(position.after(move));
    }
    if (next.empty()) refuse(levels_[k][0]);
    std::sort(next.begin(), next.end(), by_start);
    const auto same = [](const Position& a, const Position& b) { return a.start() == b.start(); };
    next.erase(std::unique(next.begin(), next.end(), same), next.end());
    spend(500 * (next.size() - 1));
    return next;
  }

  [[noreturn]] void refuse(const Position& position) const {
    const Item item = taken_[position.moves_made()];
    std::string cause = "no item is left";
    if (!position.over() && position.strategy() == Strategy::greedy) {
      cause = formatted("the greedy player would take {}", position.item(position.greedy_move()));
    } else if (!position.over() && position.closed()) {
      cause = "the ring has no such item";
    } else if (!position.over()) {
      cause =
          formatted("the ends are {} and {}", position.item(End::left), position.item(End::right));
    }
    throw Error(ErrorCode::illegal_move,
                formatted("move {} cannot take {}: {}", position.moves_made() + 1, item, cause));
  }

  /// A loss is the step between two outcomes, so readings that agree on every outcome review alike.
  void require_one_outcome(const Readings& readings) {
    if (readings.size() == 1) return;
    const Position& one = readings[0];
    const std::uint64_t length = one.length();
    spend(readings.size() *
          (one.rules().first == one.rules().second ? length : length + length * length / 64));
    const Scores outcome = one.outcome();
    for (const Position& position : readings) {
      if (position.outcome() != outcome) throw ambiguous("it matters which");
    }
  }

  /// Long runs of equal items allow very many readings. A unit is about a nanosecond's work.
  void spend(std::uint64_t work) {
    constexpr std::uint64_t budget = 500'000'000;
    spent_ += work;
    if (spent_ > budget) throw ambiguous("there are too many readings to compare");
  }

  [[nodiscard]] AmbiguousMove ambiguous(const char* why) const {
    return {ErrorCode::illegal_move,
            formatted("move {} is ambiguous: {} can be taken from more than one place, and {}",
                      fork_ + 1, taken_[fork_], why)};
  }

  Items taken_;
  std::vector<Readings> levels_;  ///< By the number of moves made.
  std::vector<std::uint32_t>
      changes_;           ///< How many unequal neighbours come before, in the doubled row.
  std::size_t fork_ = 0;  ///< The last move before which there was one reading.
  std::uint64_t spent_ = 0;
};

}  // namespace

Line infer_line(Items items, const Rules& rules, Items taken) {
  solver::check_game(items.size(), rules, Method::automatic);
  return Resolver(items, rules, taken).resolve();
}

}  // namespace twoends::play
