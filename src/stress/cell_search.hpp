// Looking for the first wrong cell of a solution's own table.
#pragma once

#include "table_check/table_check.hpp"
#include "stress/judge.hpp"

namespace twoends::judge {

struct CellFinding : explain::ProgramCheck {
  bool looked = false;  ///< The problem has a table, and so cells were looked for.
  bool saw_cells = false;
};

/// Runs the solution on some short rows, and last on the row of a wrong answer if there is one.
CellFinding search_cells(Examiner& examiner, const Row* failure);

}  // namespace twoends::judge
