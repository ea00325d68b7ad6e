#include "cli/render/review.hpp"

#include <algorithm>

#include "base/names.hpp"
#include "cli/system/terminal.hpp"
#include "report/review.hpp"
#include "report/wording.hpp"

namespace twoends::cli {

void print_review(const Review& review, const Game& game, std::optional<Player> person) {
  constexpr std::size_t short_review = 40;
  const bool whole = review.moves.size() <= short_review;
  const report::ReviewReport words = report::review_report(review, game, person);
  const auto losses =
      std::ranges::count_if(review.moves, [](const ReviewedMove& made) { return made.loss > 0; });
  print_paragraph(words.headline);
  if (!whole) print_line("\nOf {} moves, {} lost points.", review.moves.size(), losses);
  if (!review.moves.empty() && (whole || losses > 0)) print("\n");

  const std::size_t number_width = std::to_string(review.moves.size()).size();
  std::size_t move_width = 0;
  for (const ReviewedMove& made : review.moves) {
    move_width = std::max(move_width, report::move_text(made.move, made.item).size());
  }
  for (std::size_t k = 0; k < review.moves.size(); ++k) {
    const ReviewedMove& made = review.moves[k];
    if (!whole && !made.better) continue;
    const std::string start = formatted("{:>{}}. {:<{}}  ", k + 1, number_width,
                                        !person                 ? name_of(made.player)
                                        : made.player == person ? "you"
                                                                : "opponent",
                                        person ? 8 : 6);
    const std::string move = report::move_text(made.move, made.item);
    const std::string rest = made.better ? formatted("{:<{}}  loses {}. {}", move, move_width,
                                                     made.loss, words.next_advice())
                                         : move;
    print_paragraph(start + rest, 0, start.size() + move_width + 2);
  }
  if (review.continuation.size() > 0) {
    print_line("\nBest play completes the line with {}.",
               report::abridged(review.continuation, short_review));
  }
}

}  // namespace twoends::cli
