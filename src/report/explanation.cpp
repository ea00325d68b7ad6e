#include "report/explanation.hpp"

#include <fmt/format.h>

#include <twoends/review.hpp>

#include "report/wording.hpp"

namespace twoends::report {
namespace {

std::string alternating_sum(Items terms) {
  std::string sum = terms.empty() ? "0" : std::to_string(terms[0]);
  for (std::size_t k = 1; k < terms.size(); ++k)
    sum += (k % 2 == 0 ? " + " : " - ") + term(terms[k]);
  return sum;
}

std::string opening_sentence(const explain::ExplainedGame& game) {
  const explain::Openings& ring = *game.ring;
  return fmt::format(
      "{} opens at index {} and takes {}. What is left is shown as a game of its own, with the "
      "seats "
      "swapped: its first player is the ring's second.",
      ring.rules.first == Strategy::greedy ? "Being greedy, first" : "First", ring.played,
      ring.items[ring.played]);
}

std::string tree_conclusion(const explain::Tree& tree, const explain::ExplainedGame& game) {
  std::string words =
      fmt::format("Leaves, for first: {}, {}, {}.", count_of(tree.wins, "win", "wins"),
                  count_of(tree.draws, "draw", "draws"), count_of(tree.losses, "loss", "losses"));
  if (!tree.winning_line || tree.root.scores.winner() == Winner::first) return words;

  const Review wish = review(game.items, game.rules, *tree.winning_line);
  words += " But a winning leaf is not a win, because second chooses every other move.";
  for (std::size_t k = 1; k < wish.moves.size(); k += 2) {
    const ReviewedMove& made = wish.moves[k];
    if (!made.better) continue;
    return words + fmt::format(
                       " {} wins {} to {} only if second plays {} at move {}, and second does {} "
                       "better with {}.",
                       to_string(*tree.winning_line), wish.scores.first, wish.scores.second,
                       to_string(made.move), k + 1,
                       count_of(static_cast<std::uint64_t>(made.loss), "point", "points"),
                       to_string(*made.better));
  }
  return words;
}

std::string fusion_sum(const explain::Fusion& fusion) {
  return fmt::format("{} = {}", alternating_sum(Items(fusion.row).subspan(fusion.peak - 1, 3)),
                     fusion.result);
}

std::string fusion_conclusion(const explain::FusionTrace& trace) {
  const Scores scores = split(trace.total, trace.margin);
  return fmt::format(
      "No peak is left, so the larger end is always the best, and the players take the residue "
      "from "
      "largest to smallest. The margin is {}{}. The items sum to {}, so first has ({} + {}) / 2 = "
      "{} and second has {}.",
      trace.taken.size() > 1 ? alternating_sum(trace.taken) + " = " : "", trace.margin, trace.total,
      trace.total, term(trace.margin), scores.first, scores.second);
}

std::vector<WorkedStep> worked_steps(const explain::ExplainedGame& game,
                                     const ExplainRequest& request) {
  const explain::ScoreTable table = explain::score_table(game, SIZE_MAX, request.cells);
  std::vector<WorkedStep> steps;
  for (const explain::Cell cell : request.cell ? std::vector{*request.cell} : table.best) {
    steps.push_back(worked_step(game, table, cell));
  }
  return steps;
}

}  // namespace

Explanation explanation_of(const Game& game, const ExplainRequest& request) {
  using explain::View;
  explain::check_view(request.view, game.items.size(), game.rules);
  Explanation result{explain::explained_game(game.items, game.rules)};
  const explain::ExplainedGame& row = result.game;
  if (row.ring) {
    result.ring_headline = headline(row.ring->result, game.rules);
    result.opening = opening_sentence(row);
  }
  result.headline = headline(row.best.scores, row.rules);
  result.caption = cell_caption(request.cells);
  if (request.view == View::table) {
    result.view = explain::score_table(row, request.longest, request.cells);
  } else if (request.view == View::steps) {
    result.view = worked_steps(row, request);
  } else if (request.view == View::tree) {
    result.caption = "Each move shows the final scores that it leads to.";
    result.conclusion =
        tree_conclusion(result.view.emplace<explain::Tree>(explain::game_tree(row)), row);
  } else {
    WorkedFusions fusions{explain::trace_fusion(row.items), {}};
    for (const explain::Fusion& fusion : fusions.trace.fusions)
      fusions.sums.push_back(fusion_sum(fusion));
    result.caption = "A peak x < y >= z can be fused into x - y + z without changing the margin.";
    result.conclusion = fusion_conclusion(fusions.trace);
    result.view = std::move(fusions);
  }
  return result;
}

}  // namespace twoends::report
