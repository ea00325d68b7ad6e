#include "report/review.hpp"

#include "base/names.hpp"
#include "explain/losing_moves.hpp"
#include "report/wording.hpp"

namespace twoends::report {
namespace {

/// Whose side the results are told from, and what the players are called.
struct Voice {
  std::optional<Player> person;

  [[nodiscard]] Player side() const { return person.value_or(Player::first); }

  /// "wins 13 to 12"
  [[nodiscard]] std::string result(const Scores& scores) const {
    std::string words = outcome_for(side(), scores);
    return words.insert(words.find(' '), "s");
  }

  /// "first wins 13 to 12", or "you win 13 to 12"
  [[nodiscard]] std::string ending(const Scores& scores) const {
    return person ? "you " + outcome_for(side(), scores) : "first " + result(scores);
  }

  [[nodiscard]] std::string errs(Player player) const {
    if (!person) return formatted("{} errs", name_of(player));
    return player == person ? "you err" : "your opponent errs";
  }
};

/// "second errs at moves 2 and 4", or nothing if they do not.
std::string errors_of(Player player, const Review& review, const Voice& voice) {
  constexpr std::size_t most_listed = 4;
  std::vector<std::size_t> moves;
  for (std::size_t k = 0; k < review.moves.size(); ++k) {
    if (review.moves[k].player == player && review.moves[k].loss > 0) moves.push_back(k + 1);
  }
  if (moves.empty()) return "";
  if (moves.size() == 1) return formatted("{} at move {}", voice.errs(player), moves[0]);
  if (moves.size() > most_listed)
    return formatted("{} {} times, from move {} on", voice.errs(player), moves.size(), moves[0]);
  return formatted("{} at moves {} and {}", voice.errs(player),
                   joined(std::span(moves).first(moves.size() - 1), ", "), moves.back());
}

std::string review_headline(const Review& review, const Voice& voice) {
  const std::string best = "Best play: " + voice.ending(review.best) + ". This line ";
  const Player side = voice.side();
  const std::string own = errors_of(side, review, voice);
  const std::string others = errors_of(other(side), review, voice);
  if (own.empty() && others.empty()) return best + "is best play.";
  if (review.scores == review.best) {
    return formatted("{}ends the same only because errors cancel out: {}, and {}.", best, own,
                     others);
  }
  const bool better = score_of(side, review.scores) > score_of(side, review.best);
  const std::string ending =
      review.scores.winner() != review.best.winner()
          ? voice.result(review.scores)
          : formatted("does {}, {} to {},", better ? "better" : "worse",
                      score_of(side, review.scores), score_of(other(side), review.scores));
  return formatted("{}{} {} {}.", best, ending, better ? "only because" : "because",
                   better ? others : own);
}

std::string advice_on(const explain::LosingMove& loss, const Voice& voice) {
  return formatted("Better is {}: {}{}.", move_text(loss.better, loss.item),
                   loss.follows.size() == 0 ? "" : "after " + abridged(loss.follows, 20) + ", ",
                   voice.ending(loss.scores));
}

}  // namespace

ReviewReport review_report(const Review& review, const Game& game, std::optional<Player> person) {
  return {review_headline(review, {person}),
          [losses = explain::LosingMoves(review, game), person]() mutable {
            return advice_on(losses.next(), {person});
          }};
}

}  // namespace twoends::report
