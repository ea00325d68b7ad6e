// What the page can ask about a game. ../src/protocol.ts gives the shape of each answer.
// A game that is too large for one gets an Error that says so, before any solving.
#pragma once

#include <string>
#include <vector>

#include "report/json.hpp"

namespace twoends::web {

using report::Json;

struct Game {
  Items items;
  Rules rules;
};

/// The best line, move by move.
Json line_of(const Game& game);

/// Where a match stands after the person's `moves` and the solver's replies.
Json match_of(const Game& game, Player person, const std::vector<std::string>& moves);

Json table_of(const Game& game);
Json step_of(const Game& game, explain::Cell cell);
Json tree_of(const Game& game);
Json fusion_of(const Game& game);

}  // namespace twoends::web
