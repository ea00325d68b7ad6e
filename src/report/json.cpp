#include "report/json.hpp"

#include "base/names.hpp"

namespace twoends::report {
namespace {

Json json_of(explain::Cell cell) { return {cell.i, cell.j}; }
Json json_of(const Scores& scores) { return {{"first", scores.first}, {"second", scores.second}}; }
Json json_of(Move move) { return to_string(move); }

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? json_of(*value) : Json();
}

Json json_of(const explain::Node& node, bool is_root) {
  Json json = is_root ? Json::object()
                      : Json{{"player", name_of(node.player)},
                             {"move", json_of(node.move)},
                             {"item", node.item}};
  json["left"] = node.left;
  json.update(json_of(node.scores));
  json["winner"] = name_of(node.scores.winner());
  json["best"] = node.on_best_line;
  json["children"] = Json::array();
  for (const explain::Node& child : node.children)
    json["children"].push_back(json_of(child, false));
  return json;
}

}  // namespace

Json json_of(const explain::ExplainedGame& game) {
  if (!game.ring) return Json::object();
  return {{"openings", game.ring->scores}, {"opening", game.ring->played}, {"row", game.items}};
}

Json json_of(const explain::ScoreTable& table) { return {{"table", table.rows}}; }

Json json_of(const explain::Step& step) {
  Json choices = Json::array();
  for (const explain::Choice& choice : step.choices) {
    Json replies = Json::array();
    for (const explain::Reply& reply : choice.replies) {
      replies.push_back({{"move", json_of(reply.move)},
                         {"item", reply.item},
                         {"cell", or_null(reply.leaves)},
                         {"value", reply.value},
                         {"played", reply.played}});
    }
    choices.push_back({{"move", json_of(choice.move)},
                       {"item", choice.item},
                       {"replies", replies},
                       {"score", choice.score},
                       {"played", choice.played}});
  }
  return {{"cell", json_of(step.cell)}, {"score", step.score}, {"choices", choices}};
}

Json json_of(const explain::Tree& tree) {
  return {{"tree", json_of(tree.root, true)},
          {"leaves", {{"wins", tree.wins}, {"draws", tree.draws}, {"losses", tree.losses}}}};
}

Json json_of(const explain::FusionTrace& trace) {
  Json fusions = Json::array();
  for (const explain::Fusion& fusion : trace.fusions) {
    fusions.push_back({{"row", fusion.row}, {"peak", fusion.peak}, {"result", fusion.result}});
  }
  return {{"fusions", fusions}, {"residue", trace.residue}, {"margin", trace.margin}};
}

Json json_of(const Review& review) {
  Json moves = Json::array();
  for (const ReviewedMove& made : review.moves) {
    moves.push_back({{"player", name_of(made.player)},
                     {"move", json_of(made.move)},
                     {"item", made.item},
                     {"loss", made.loss},
                     {"better", or_null(made.better)}});
  }
  return {{"moves", std::move(moves)},        {"continuation", to_string(review.continuation)},
          {"first", review.scores.first},     {"second", review.scores.second},
          {"margin", review.scores.margin()}, {"winner", name_of(review.scores.winner())},
          {"best", json_of(review.best)}};
}

std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace twoends::report
