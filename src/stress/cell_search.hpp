// Looking for the first wrong cell of a solution's own table.
#pragma once

#include "stress/judge.hpp"
#include "table_check/table_check.hpp"

namespace twoends::stress {

struct CellFinding : table_check::ProgramCheck {
  bool looked = false;  ///< The problem has a table, and so cells were looked for.
  bool saw_cells = false;
};

/// Runs the solution on some short rows, and last on the row of a wrong answer if there is one.
CellFinding search_cells(Judge& judge, const Row* failure);

}  // namespace twoends::stress
