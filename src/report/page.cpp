#include "report/page.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <twoends/error.hpp>

#include "input/reader.hpp"
#include "play/match.hpp"
#include "report/json.hpp"
#include "report/review.hpp"
#include "report/wording.hpp"
#include "solver/limits.hpp"

namespace twoends::report {
namespace {

/// More slices than this leave no room for their labels.
constexpr std::size_t most_on_board = 60;

Json result_of(const Game& game, const input::Games& games, const Options& options) {
  constexpr std::size_t most_letters = 10'000;
  const Solution best = best_line(game.items, game.rules, options);
  return {{"headline", headline(best.scores, game.rules)},
          {"line", abridged(best.line, most_letters)},
          {"notes", games.notes}};
}

Json board_of(const Game& game, const Line& line) {
  Json turns = Json::array();
  solver::Position position(game.items, game.rules);
  solver::for_each_move(line, [&](Move move) {
    const solver::Position next = position.after(move);
    turns.push_back({{"player", name_of(position.mover())},
                     {"index", position.index(move)},
                     {"words", move_text(move, position.item(move))},
                     {"first", next.scores().first},
                     {"second", next.scores().second}});
    position = next;
  });
  return {{"items", game.items}, {"ring", game.rules.shape == Shape::ring}, {"turns", turns}};
}

Json review_of(const Game& game, const Review& review, Player person) {
  const ReviewReport words = review_report(review, game);
  Json losses = Json::array();
  for (std::size_t k = 0; k < review.moves.size(); ++k) {
    if (!review.moves[k].better) continue;
    losses.push_back(
        {{"turn", k}, {"loss", review.moves[k].loss}, {"advice", words.advice[losses.size()]}});
  }
  return {{"outcome", outcome_for(person, review.scores)},
          {"headline", words.headline},
          {"losses", losses}};
}

Json match_of(const Game& game, const Question& question) {
  play::Match match(game.items, game.rules, question.person);
  for (const std::string& move : question.moves) match.play(parse_line(move)[0]);
  Json choices = Json::array();
  for (const play::Hint& hint : match.hints()) {
    choices.push_back({{"move", to_string(hint.move)},
                       {"index", match.position().index(hint.move)},
                       {"words", move_text(hint.move, hint.item)},
                       {"outcome", outcome_for(question.person, hint.outcome)},
                       {"best", hint.best}});
  }
  return {{"board", board_of(game, match.line())},
          {"choices", choices},
          {"review",
           match.position().over() ? review_of(game, match.review(), question.person) : Json()}};
}

/// The JSON that the command line prints, with the sentences added.
Json view_of(const Explanation& explanation) {
  Json json = json_of(explanation);
  json["items"] = explanation.game.items;
  json["caption"] = explanation.caption;
  json["words"] = explanation.conclusion;
  json["ring"] = nullptr;
  if (const auto& ring = explanation.game.ring) {
    json["ring"] = {
        {"items", ring->items}, {"words", explanation.opening}, {"rest", explanation.headline}};
  }
  if (const auto* table = std::get_if<explain::ScoreTable>(&explanation.view)) {
    json["best"] = Json::array();
    for (const explain::Cell cell : table->best) json["best"].push_back({cell.i, cell.j});
  } else if (const auto* steps = std::get_if<std::vector<WorkedStep>>(&explanation.view)) {
    json = json["steps"][0];
    json["sentences"] = steps->front().sentences;
  } else if (const auto* fusions = std::get_if<WorkedFusions>(&explanation.view)) {
    json["sums"] = fusions->sums;
  }
  return json;
}

Json answer_to(const Question& question) {
  const input::Games games = input::read_games(question.items, question.layout);
  if (games.size() != 1) {
    throw Error(ErrorCode::invalid_argument,
                fmt::format("the page takes one game, and the input has {}", games.size()));
  }
  const Game game{games[0], question.rules};
  if (question.topic == Topic::result) return result_of(game, games, question.options);
  if (const auto view = named<explain::View>(name_of(question.topic))) {
    return view_of(explanation_of(game, {.view = *view, .cell = question.cell}));
  }
  solver::check_count(game.items.size(), most_on_board, "the board");
  return question.topic == Topic::match ? match_of(game, question)
                                        : board_of(game, best_line(game.items, game.rules).line);
}

/// JavaScript would round an item or a score past 2^53, so they travel as text. They are the signed
/// numbers: indices and counts are unsigned.
void spell_out_items(Json& json) {
  if (json.type() == Json::value_t::number_integer) {
    json = std::to_string(json.get<Item>());
  } else if (json.is_structured()) {
    for (Json& part : json) spell_out_items(part);
  }
}

}  // namespace

std::string reply_to(const Question& question) {
  Json reply;
  try {
    reply["answer"] = answer_to(question);
  } catch (const input::InputError& error) {
    const input::Place place = error.place();
    reply = {{"refusal", error.what()},
             {"place", {{"line", place.line}, {"column", place.column}}}};
  } catch (const Error& error) {
    reply = {{"refusal", error.what()}};
  } catch (const std::bad_alloc&) {
    reply = {{"refusal", "the browser has too little memory for this game"}};
  }
  spell_out_items(reply);
  return dump(reply);
}

}  // namespace twoends::report
