#include "web/engine/board.hpp"

#include <nlohmann/json.hpp>

#include "report/wording.hpp"
#include "solver/position.hpp"

namespace twoends::web {
namespace {

using namespace report;

/// The indices of the left and the right end.
Json ends_of(const solver::Position& position) {
  if (position.over() || position.closed()) return {};
  return {position.index(End::left), position.index(End::right)};
}

}  // namespace

Json board_of(const Game& game, const Line& line) {
  Json turns = Json::array();
  solver::Position position(game.items, game.rules);
  Json ends = Json::array({ends_of(position)});
  solver::for_each_move(line, [&](Move move) {
    const solver::Position next = position.after(move);
    turns.push_back({{"player", name_of(position.mover())},
                     {"index", position.index(move)},
                     {"words", move_text(move, position.item(move))},
                     {"first", next.scores().first},
                     {"second", next.scores().second}});
    ends.push_back(ends_of(next));
    position = next;
  });
  return {{"items", game.items},
          {"ring", game.rules.shape == Shape::ring},
          {"turns", turns},
          {"ends", ends}};
}

void spell_out_items(Json& json) {
  if (json.type() == Json::value_t::number_integer) {
    json = std::to_string(json.get<Item>());
  } else if (json.is_structured()) {
    for (Json& part : json) spell_out_items(part);
  }
}

}  // namespace twoends::web
