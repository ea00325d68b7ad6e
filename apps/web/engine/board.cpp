// The answers that the page draws on its board: the best line, and a match.
#include "explain/losing_moves.hpp"
#include "play/match.hpp"
#include "report/wording.hpp"
#include "solver/limits.hpp"
#include "web/engine/answers.hpp"

namespace twoends::web {
namespace {

/// More slices than this leave no room for their labels.
constexpr std::size_t most_on_board = 60;

void check_board(const Game& game) {
  solver::check_count(game.items.size(), most_on_board, "the board");
}

Json board_of(const Game& game, const Line& line) {
  Json turns = Json::array();
  solver::Position position(game.items, game.rules);
  solver::for_each_move(line, [&](Move move) {
    const solver::Position next = position.after(move);
    turns.push_back({{"player", name_of(position.mover())},
                     {"index", position.index(move)},
                     {"words", report::move_text(move, position.item(move))},
                     {"first", next.scores().first},
                     {"second", next.scores().second}});
    position = next;
  });
  return {{"items", game.items}, {"ring", game.rules.shape == Shape::ring}, {"turns", turns}};
}

Json choices_in(const play::Match& match, Player person) {
  Json choices = Json::array();
  for (const play::Hint& hint : match.hints()) {
    choices.push_back({{"move", to_string(hint.move)},
                       {"index", match.position().index(hint.move)},
                       {"words", report::move_text(hint.move, hint.item)},
                       {"outcome", report::outcome_for(person, hint.outcome)},
                       {"best", hint.best}});
  }
  return choices;
}

Json review_of(const Game& game, const play::Match& match, Player person) {
  const Review review = match.review();
  Json slips = Json::array();
  for (const explain::LosingMove& slip : explain::losing_moves(review, game.items, game.rules)) {
    slips.push_back({{"turn", slip.move},
                     {"loss", review.moves[slip.move].loss},
                     {"refutation", report::advice_on(slip)}});
  }
  return {{"outcome", report::outcome_for(person, review.scores)},
          {"headline", report::headline(review)},
          {"slips", slips}};
}

}  // namespace

Json line_of(const Game& game) {
  check_board(game);
  return board_of(game, best_line(game.items, game.rules).line);
}

Json match_of(const Game& game, Player person, const std::vector<std::string>& moves) {
  check_board(game);
  play::Match match(game.items, game.rules, person);
  for (const std::string& move : moves) match.play(parse_line(move)[0]);
  return {{"board", board_of(game, match.line())},
          {"choices", choices_in(match, person)},
          {"review", match.position().over() ? review_of(game, match, person) : Json()}};
}

}  // namespace twoends::web
