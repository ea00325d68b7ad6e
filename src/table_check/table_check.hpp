// Finding the wrong cells of a user's own table.
#pragma once

#include "table_check/convention.hpp"
#include "table_check/user_table.hpp"

namespace twoends::table_check {

struct WrongCell {
  std::vector<Item> row;
  Cell cell;
  UserCell actual;
  Item expected = 0;
  Meaning meaning;
};

struct TableCheck {
  Meaning meaning;
  std::size_t checked = 0;
  std::size_t unused = 0;          ///< Cells that hold a 0 or -1, and are taken as not filled.
  std::vector<WrongCell> wrong{};  ///< Shortest first.
};

/// For one table that a user gives. Throws Error if it fits no convention.
TableCheck check_table(const RowCells& sample, const Rules& rules, std::optional<CellKind> kind);

}  // namespace twoends::table_check
