#include "cli/render/review.hpp"

#include <algorithm>

#include "base/names.hpp"
#include "cli/system/terminal.hpp"
#include "report/wording.hpp"

namespace twoends::cli {

void print_review(const Review& review, Items items, const Rules& rules) {
  constexpr std::size_t short_review = 40;
  const bool whole = review.moves.size() <= short_review;
  const std::vector<explain::Slip> slips = explain::slips_in(review, items, rules);
  print_paragraph(text::headline(review));
  if (!whole) print_line("\nOf {} moves, {} lost points.", review.moves.size(), slips.size());
  if (!review.moves.empty() && (whole || !slips.empty())) print("\n");

  const std::size_t number_width = std::to_string(review.moves.size()).size();
  std::size_t move_width = 0;
  for (const ReviewedMove& made : review.moves) {
    move_width = std::max(move_width, text::describe(made.move, made.item).size());
  }
  auto slip = slips.begin();
  for (std::size_t k = 0; k < review.moves.size(); ++k) {
    const ReviewedMove& made = review.moves[k];
    if (!whole && !made.better) continue;
    const std::string start =
        fmt::format("{:>{}}. {:<6}  ", k + 1, number_width, text::name(made.player));
    const std::string move = text::describe(made.move, made.item);
    const std::string rest = made.better ? fmt::format("{:<{}}  loses {}. {}", move, move_width,
                                                       made.loss, text::describe(*slip++))
                                         : move;
    print_paragraph(start + rest, 0, start.size() + move_width + 2);
  }
  if (review.continuation.size() > 0) {
    print_line("\nBest play completes the line with {}.",
               text::abridged(review.continuation, short_review));
  }
}

}  // namespace twoends::cli
