#include "report/explanation.hpp"

#include <fmt/format.h>

#include <twoends/review.hpp>

#include "report/wording.hpp"

namespace twoends::report {
namespace {

using explain::Choice;
using explain::Reply;

std::string cell_name(explain::Cell cell) { return fmt::format("M[{}][{}]", cell.i, cell.j); }

/// A number as it is written after a plus or a minus.
std::string term(Item value) {
  return value < 0 ? fmt::format("({})", value) : std::to_string(value);
}

std::string alternating_sum(Items terms) {
  std::string sum = terms.empty() ? "0" : std::to_string(terms[0]);
  for (std::size_t k = 1; k < terms.size(); ++k)
    sum += (k % 2 == 0 ? " + " : " - ") + term(terms[k]);
  return sum;
}

std::string reply_text(const Reply& reply) {
  return fmt::format(
      "{} and leaves {}", reply.item,
      reply.leaves ? fmt::format("{} = {}", cell_name(*reply.leaves), reply.value) : "nothing");
}

std::string choice_text(const Choice& choice, Strategy second) {
  const std::string takes = fmt::format("{} takes {}.", to_string(choice.move), choice.item);
  if (choice.replies.empty()) return takes + " Nothing is left.";
  const Reply& one = choice.replies[0];
  if (!one.leaves)
    return fmt::format("{} Second takes the last item, {}. First has {}.", takes, one.item,
                       choice.score);
  if (second == Strategy::greedy) {
    return fmt::format("{} Greedy takes {}. First has {} + {} = {}.", takes, reply_text(one),
                       choice.item, term(one.value), choice.score);
  }
  const Reply& another = choice.replies[1];
  return fmt::format(
      "{} Second takes {}, or takes {}, whichever leaves less. First has {} + min({}, {}) = {}.",
      takes, reply_text(one), reply_text(another), choice.item, one.value, another.value,
      choice.score);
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

std::vector<std::string> step_sentences(const explain::Step& step,
                                        const explain::ExplainedGame& game) {
  const Items items = Items(game.items).subspan(step.cell.i, step.cell.length());
  std::vector<std::string> sentences{
      fmt::format("{}: first to move on {}", cell_name(step.cell), abridged(items, 12))};
  std::string played;
  for (const Choice& choice : step.choices) {
    sentences.push_back(choice_text(choice, game.rules.second));
    if (choice.played) played = to_string(choice.move);
  }
  std::string reason = "So";
  if (step.choices.size() == 2 && game.rules.first == Strategy::greedy) {
    reason = fmt::format("Being greedy, first plays {}, so", played);
  } else if (step.choices.size() == 2) {
    reason = fmt::format(fmt::runtime(step.choices[0].score == step.choices[1].score
                                          ? "Both give the same. First plays {}, and"
                                          : "{} is better, so"),
                         played);
  }
  sentences.push_back(fmt::format("{} {} = {}.", reason, cell_name(step.cell), step.score));
  return sentences;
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
                                     std::optional<explain::Cell> only) {
  const explain::ScoreTable table = explain::score_table(game);
  std::vector<WorkedStep> steps;
  for (const explain::Cell cell : only ? std::vector{*only} : table.best) {
    const explain::Step step = explain::work_out(game, table, cell);
    steps.push_back({step, step_sentences(step, game)});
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
  result.caption = "M[i][j] is the first player's score on items i..j alone.";
  if (request.view == View::table) {
    result.view = explain::score_table(row, request.longest);
  } else if (request.view == View::steps) {
    result.view = worked_steps(row, request.cell);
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
