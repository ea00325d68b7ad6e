// The sentences that the command line and the page share.
#pragma once

#include <string>
#include <twoends/review.hpp>

#include "explain/losing_moves.hpp"

namespace twoends::report {

/// "First wins 102 to 4 (optimal against greedy, ties to the right)."
std::string headline(const Scores& scores, const Rules& rules);

/// Sets the line against best play, so that nobody takes an opponent's loss for a win.
std::string headline(const Review& review);

/// "win 13 to 12", with the player's own score first.
std::string outcome_for(Player player, const Scores& scores);

/// "L 5", or "[3] 5" for an opening.
std::string move_text(Move move, Item item);

/// The better move, and what follows it.
std::string advice_on(const explain::LosingMove& loss);

/// At most `most` items, from both ends, with "..." for the rest.
std::string abridged(Items items, std::size_t most);

/// The first `most` letters, with "..." for the rest.
std::string abridged(const Line& line, std::size_t most);

}  // namespace twoends::report
