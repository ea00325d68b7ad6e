// Why the right answer to a game is what it is.
#pragma once

#include <twoends/solve.hpp>

#include "report/wording.hpp"

namespace twoends::report {

/// The scores, and for a short game the moves.
Remark best_play(const Game& game, const Solution& best);

/// Second's best reply to each move that first can start with.
Remark reply_to_each_opening(const Game& game);

/// Why first wins any row of an even count and an odd total, on this one. It is "" for other games.
std::string why_first_wins(const Game& game);

}  // namespace twoends::report
