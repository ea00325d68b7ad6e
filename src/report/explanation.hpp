// A view of a game, with its sentences.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "explain/fusion_trace.hpp"
#include "explain/tree.hpp"
#include "report/steps.hpp"

namespace twoends::report {

struct ExplainRequest {
  explain::View view = explain::View::table;
  explain::CellKind cells = explain::CellKind::score;
  std::size_t longest = SIZE_MAX;       ///< The table has only the cells of up to this many items.
  std::optional<explain::Cell> cell{};  ///< The one step to show, instead of the best line's.
};

struct WorkedFusions {
  explain::FusionTrace trace;
  std::vector<std::string> sums;  ///< "1 - 5 + 2 = -2", for each fusion.
};

struct Explanation {
  explain::ExplainedGame game;
  std::variant<explain::ScoreTable, std::vector<WorkedStep>, explain::Tree, WorkedFusions> view{};
  std::string ring_headline{};  ///< These two are empty unless the game is a ring.
  std::string opening{};
  std::string headline{};
  std::string caption{};  ///< How to read the view.
  std::string conclusion{};
};

/// Throws Error, with the reason, unless the view can show such a game.
Explanation explanation_of(const Game& game, const ExplainRequest& request);

}  // namespace twoends::report
