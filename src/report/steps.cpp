#include "report/steps.hpp"

#include "report/wording.hpp"

namespace twoends::report {
namespace {

using explain::CellKind;
using explain::Choice;
using explain::Reply;

std::string cell_name(explain::Cell cell) { return formatted("M[{}][{}]", cell.i, cell.j); }

/// What a choice is worth, from the cells that it reads.
std::string expression(const Choice& choice, CellKind kind) {
  if (choice.leaves) return formatted("{} - {}", choice.item, term(choice.value));
  if (choice.replies.empty()) return std::to_string(choice.item);
  const bool margin = kind == CellKind::margin;
  const Reply& one = choice.replies[0];
  if (choice.replies.size() == 1) {
    return formatted("{}{}{}", choice.item, margin ? " - " + term(one.item) : "",
                     one.leaves ? " + " + term(one.value) : "");
  }
  const auto after = [&](const Reply& reply) {
    return formatted("{}{}", reply.value, margin ? " - " + term(reply.item) : "");
  };
  return formatted("{} + min({}, {})", choice.item, after(one), after(choice.replies[1]));
}

std::string equation(const std::string& left, Item value) {
  return left == std::to_string(value) ? left : formatted("{} = {}", left, value);
}

std::string reply_text(const Reply& reply) {
  return formatted("{} and leaves {} = {}", reply.item, cell_name(*reply.leaves), reply.value);
}

std::string choice_text(const Choice& choice, CellKind kind, Player mover) {
  const std::vector<Reply>& replies = choice.replies;
  std::string then;
  if (choice.leaves) {
    then = formatted("That leaves {} = {} to the other player.", cell_name(*choice.leaves),
                     choice.value);
  } else if (replies.empty()) {
    return formatted("{} takes {}. Nothing is left.", to_string(choice.move), choice.item);
  } else if (!replies[0].leaves) {
    then = formatted("{} takes the last item, {}.", title_of(other(mover)), replies[0].item);
  } else if (replies.size() == 1) {
    then = formatted("Greedy takes {}.", reply_text(replies[0]));
  } else {
    then = formatted("{} takes {}, or takes {}, whichever {}.", title_of(other(mover)),
                     reply_text(replies[0]), reply_text(replies[1]),
                     kind == CellKind::margin ? "makes the margin less" : "leaves less");
  }
  return formatted(
      "{} takes {}. {} {} {}.", to_string(choice.move), choice.item, then,
      kind == CellKind::margin ? "The margin is" : formatted("{} has", title_of(mover)),
      equation(expression(choice, kind), choice.score));
}

std::vector<std::string> step_sentences(const explain::Step& step,
                                        const explain::ExplainedGame& game, CellKind kind) {
  const Items items = Items(game.items).subspan(step.cell.i, step.cell.length());
  const Player mover = game.seat(Player::first);
  std::vector<std::string> sentences{
      formatted("{}: {} to move on {}", cell_name(step.cell), name_of(mover), abridged(items, 12))};
  std::string played;
  for (const Choice& choice : step.choices) {
    sentences.push_back(choice_text(choice, kind, mover));
    if (choice.played) played = to_string(choice.move);
  }
  std::string reason = "So";
  if (step.choices.size() == 2 && game.rules.first == Strategy::greedy) {
    reason = formatted("Being greedy, {} plays {}, so", name_of(mover), played);
  } else if (step.choices.size() == 2) {
    reason = step.choices[0].score == step.choices[1].score
                 ? formatted("Both give the same. {} plays {}, and", title_of(mover), played)
                 : played + " is better, so";
  }
  sentences.push_back(formatted("{} {} = {}.", reason, cell_name(step.cell), step.score));
  return sentences;
}

}  // namespace

WorkedStep worked_step(const explain::ExplainedGame& game, const explain::ScoreTable& table,
                       explain::Cell cell) {
  const explain::Step step = explain::work_out(game, table, cell);
  std::vector<std::string> terms;
  for (const Choice& choice : step.choices) {
    if (choice.played || game.rules.first == Strategy::optimal)
      terms.push_back(expression(choice, table.kind));
  }
  return {step, step_sentences(step, game, table.kind),
          equation(terms.size() == 1 ? terms[0] : formatted("max({})", joined(terms, ", ")),
                   step.score)};
}

std::string cell_caption(CellKind kind, Player mover) {
  if (kind == CellKind::margin) {
    return "M[i][j] is the margin on items i..j alone: the score of the player who moves first "
           "there, less the other's.";
  }
  return mover == Player::first
             ? "M[i][j] is the first player's score on items i..j alone."
             : "M[i][j] is the second player's score on items i..j alone, with second to move.";
}

}  // namespace twoends::report
