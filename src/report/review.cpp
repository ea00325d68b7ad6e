#include "report/review.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "base/names.hpp"
#include "explain/losing_moves.hpp"
#include "report/wording.hpp"

namespace twoends::report {
namespace {

/// "wins 13 to 12", from the first player's side.
std::string result(const Scores& scores) {
  constexpr std::array<std::string_view, 3> verbs{"wins", "loses", "draws"};
  return fmt::format("{} {} to {}", verbs[static_cast<std::size_t>(scores.winner())], scores.first,
                     scores.second);
}

/// "second errs at moves 2 and 4", or nothing if they do not.
std::string errors_of(Player player, const Review& review) {
  constexpr std::size_t most_listed = 4;
  std::vector<std::size_t> moves;
  for (std::size_t k = 0; k < review.moves.size(); ++k) {
    if (review.moves[k].player == player && review.moves[k].loss > 0) moves.push_back(k + 1);
  }
  if (moves.empty()) return "";
  if (moves.size() == 1) return fmt::format("{} errs at move {}", name_of(player), moves[0]);
  if (moves.size() > most_listed)
    return fmt::format("{} errs {} times, from move {} on", name_of(player), moves.size(),
                       moves[0]);
  return fmt::format("{} errs at moves {} and {}", name_of(player),
                     fmt::join(moves.begin(), moves.end() - 1, ", "), moves.back());
}

std::string review_headline(const Review& review) {
  const std::string best = "Best play: first " + result(review.best) + ". This line ";
  const std::string by_first = errors_of(Player::first, review);
  const std::string by_second = errors_of(Player::second, review);
  if (by_first.empty() && by_second.empty()) return best + "is best play.";
  if (review.scores == review.best) {
    return fmt::format("{}ends the same only because errors cancel out: {}, and {}.", best,
                       by_first, by_second);
  }
  const bool better = review.scores.first > review.best.first;
  const std::string ending = review.scores.winner() != review.best.winner()
                                 ? result(review.scores)
                                 : fmt::format("does {}, {} to {},", better ? "better" : "worse",
                                               review.scores.first, review.scores.second);
  return fmt::format("{}{} {} {}.", best, ending, better ? "only because" : "because",
                     better ? by_second : by_first);
}

std::string advice_on(const explain::LosingMove& loss) {
  return fmt::format("Better is {}: {}first {}.", move_text(loss.better, loss.item),
                     loss.follows.size() == 0 ? "" : "after " + abridged(loss.follows, 20) + ", ",
                     result(loss.scores));
}

}  // namespace

ReviewReport review_report(const Review& review, const Game& game) {
  ReviewReport report{review_headline(review), {}};
  for (const explain::LosingMove& loss : explain::losing_moves(review, game.items, game.rules)) {
    report.advice.push_back(advice_on(loss));
  }
  return report;
}

}  // namespace twoends::report
