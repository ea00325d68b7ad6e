// The one function that the worker calls: a question in, JSON out. It keeps nothing between calls,
// so the page may stop the worker at any moment and start another.
#include <emscripten/bind.h>
#include <fmt/core.h>

#include <new>
#include <twoends/error.hpp>

#include "input/reader.hpp"
#include "report/wording.hpp"
#include "web/engine/answers.hpp"

namespace twoends::web {
namespace {

using emscripten::val;

std::string word(const val& question, const char* key) { return question[key].as<std::string>(); }

template <class Enum>
Enum choice(const val& question, const char* key) {
  return named<Enum>(word(question, key)).value();
}

Rules rules_in(const val& question) {
  return {choice<Strategy>(question, "first"), choice<Strategy>(question, "second"),
          choice<End>(question, "tie"),
          word(question, "ring") == "true" ? Shape::ring : Shape::row};
}

Json result_of(const Game& game, const std::vector<std::string>& notes, const val& report) {
  constexpr std::size_t most_letters = 10'000;
  const auto progress = [&](double fraction) {
    report(fraction);
    return true;
  };
  const Solution best = best_line(game.items, game.rules, {.progress = progress});
  return {{"headline", report::headline(best.scores, game.rules)},
          {"line", report::abridged(best.line, most_letters)},
          {"notes", notes}};
}

Json answer(const val& question, const val& report) {
  const input::Games games =
      input::read_games(word(question, "items"), named<input::Layout>(word(question, "layout")));
  if (games.size() != 1) {
    throw Error(ErrorCode::invalid_argument,
                fmt::format("the page takes one game, and the input has {}", games.size()));
  }
  const Game game{games[0], rules_in(question)};
  const std::string kind = word(question, "kind");
  if (kind == "line") return line_of(game);
  if (kind == "table") return table_of(game);
  if (kind == "tree") return tree_of(game);
  if (kind == "fusion") return fusion_of(game);
  if (kind == "step") {
    return step_of(game, {question["i"].as<std::size_t>(), question["j"].as<std::size_t>()});
  }
  if (kind == "match") {
    return match_of(game, choice<Player>(question, "as"),
                    emscripten::vecFromJSArray<std::string>(question["moves"]));
  }
  return result_of(game, games.notes, report);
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

std::string ask(const val& question, const val& report) {
  Json reply;
  try {
    reply["answer"] = answer(question, report);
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
  return report::dump(reply);
}

}  // namespace

EMSCRIPTEN_BINDINGS(twoends) { emscripten::function("ask", &ask); }

}  // namespace twoends::web
