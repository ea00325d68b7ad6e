#include "report/explain_wording.hpp"

#include <fmt/format.h>

#include "report/wording.hpp"

namespace twoends::text {
namespace {

using explain::Choice;
using explain::Reply;

std::string name_of(explain::Cell cell) { return fmt::format("M[{}][{}]", cell.i, cell.j); }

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

std::string describe(const Reply& reply) {
  return fmt::format(
      "{} and leaves {}", reply.item,
      reply.leaves ? fmt::format("{} = {}", name_of(*reply.leaves), reply.value) : "nothing");
}

std::string describe(const Choice& choice, Strategy second) {
  const std::string takes = fmt::format("{} takes {}.", to_string(choice.move), choice.item);
  if (choice.replies.empty()) return takes + " Nothing is left.";
  const Reply& one = choice.replies[0];
  if (!one.leaves)
    return fmt::format("{} Second takes the last item, {}. First has {}.", takes, one.item,
                       choice.score);
  if (second == Strategy::greedy) {
    return fmt::format("{} Greedy takes {}. First has {} + {} = {}.", takes, describe(one),
                       choice.item, term(one.value), choice.score);
  }
  const Reply& another = choice.replies[1];
  return fmt::format(
      "{} Second takes {}, or takes {}, whichever leaves less. First has {} + min({}, {}) = {}.",
      takes, describe(one), describe(another), choice.item, one.value, another.value, choice.score);
}

std::string count_of(std::uint64_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

}  // namespace

std::string describe_opening(const explain::Subject& subject) {
  if (!subject.ring) return "";
  const explain::Openings& ring = *subject.ring;
  return fmt::format(
      "{} opens at index {} and takes {}. What is left is shown as a game of its own, with the "
      "seats "
      "swapped: its first player is the ring's second.",
      ring.rules.first == Strategy::greedy ? "Being greedy, first" : "First", ring.played,
      ring.items[ring.played]);
}

std::vector<std::string> describe(const explain::Step& step, const explain::Subject& subject) {
  const Items items = Items(subject.items).subspan(step.cell.i, step.cell.length());
  std::vector<std::string> sentences{
      fmt::format("{}: first to move on {}", name_of(step.cell), abridged(items, 12))};
  std::string played;
  for (const Choice& choice : step.choices) {
    sentences.push_back(describe(choice, subject.rules.second));
    if (choice.played) played = to_string(choice.move);
  }
  std::string reason = "So";
  if (step.choices.size() == 2 && subject.rules.first == Strategy::greedy) {
    reason = fmt::format("Being greedy, first plays {}, so", played);
  } else if (step.choices.size() == 2) {
    reason = fmt::format(fmt::runtime(step.choices[0].score == step.choices[1].score
                                          ? "Both give the same. First plays {}, and"
                                          : "{} is better, so"),
                         played);
  }
  sentences.push_back(fmt::format("{} {} = {}.", reason, name_of(step.cell), step.score));
  return sentences;
}

std::string describe(const explain::Tree& tree, const explain::Subject& subject) {
  std::string words =
      fmt::format("Leaves, for first: {}, {}, {}.", count_of(tree.wins, "win", "wins"),
                  count_of(tree.draws, "draw", "draws"), count_of(tree.losses, "loss", "losses"));
  if (!tree.winning_line || tree.root.scores.winner() == Winner::first) return words;

  const Review wish = review(subject.items, subject.rules, *tree.winning_line);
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

std::string describe(const explain::Fusion& fusion) {
  return fmt::format("{} = {}", alternating_sum(Items(fusion.row).subspan(fusion.peak - 1, 3)),
                     fusion.result);
}

std::string describe(const explain::FusionTrace& trace) {
  const Scores scores = split(trace.total, trace.margin);
  return fmt::format(
      "No peak is left, so the larger end is always the best, and the players take the residue "
      "from "
      "largest to smallest. The margin is {}{}. The items sum to {}, so first has ({} + {}) / 2 = "
      "{} and second has {}.",
      trace.taken.size() > 1 ? alternating_sum(trace.taken) + " = " : "", trace.margin, trace.total,
      trace.total, term(trace.margin), scores.first, scores.second);
}

}  // namespace twoends::text
