// A game as the page's board draws it.
#pragma once

#include "report/json.hpp"

namespace twoends::web {

report::Json board_of(const Game& game, const Line& line);

/// JavaScript would round an item or a score past 2^53, so they travel as text. They are the signed
/// numbers: indices and counts are unsigned.
void spell_out_items(report::Json& json);

}  // namespace twoends::web
