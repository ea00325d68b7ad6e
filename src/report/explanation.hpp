// A view of a game, with its sentences.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "explain/tree.hpp"
#include "report/fusion.hpp"
#include "report/steps.hpp"

namespace twoends::report {

struct ExplainRequest {
  explain::View view = explain::View::table;
  explain::CellKind cells = explain::CellKind::score;
  std::size_t longest = SIZE_MAX;       ///< The table has only the cells of up to this many items.
  std::optional<explain::Cell> cell{};  ///< The one step to show, instead of the best line's.
  bool row_alone = false;  ///< A ring's tree is that of its row as a game of its own, as in JSON.
};

struct Explanation {
  explain::ExplainedGame game;
  std::variant<explain::ScoreTable, std::vector<WorkedStep>, explain::Tree, WorkedFusions> view{};
  std::string headline{};
  std::string opening{};  ///< Empty unless the game is a ring.
  std::string caption{};  ///< How to read the view.
  std::string conclusion{};
  std::optional<Line> named_line{};  ///< The line of a tree that the conclusion speaks of.
};

/// Throws Error, with the reason, unless the view can show such a game.
Explanation explanation_of(const Game& game, const ExplainRequest& request);

}  // namespace twoends::report
