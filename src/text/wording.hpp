// The sentences that the command line and the page share.
#pragma once

#include <string>
#include <twoends/game.hpp>

namespace twoends::text {

/// "First wins 102 to 4 (optimal against greedy, ties to the right)."
std::string headline(const Scores& scores, const Rules& rules);

}  // namespace twoends::text
