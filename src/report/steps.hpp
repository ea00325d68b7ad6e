// One cell of the table, worked out in words.
#pragma once

#include <string>
#include <vector>

#include "explain/steps.hpp"

namespace twoends::report {

struct WorkedStep {
  explain::Step step;
  std::vector<std::string> sentences;  ///< A heading, one for each choice, and the conclusion.
  std::string formula;                 ///< "max(9 - 3, 3 - 9) = 6"
};

WorkedStep worked_step(const explain::ExplainedGame& game, const explain::ScoreTable& table,
                       explain::Cell cell);

/// What M[i][j] is.
std::string cell_caption(explain::CellKind kind, Player mover);

}  // namespace twoends::report
