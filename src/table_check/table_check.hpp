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
  std::optional<UserCell>
      read_too_early{};  ///< A shorter cell that it read before that was filled.
};

struct TableCheck {
  Meaning meaning;
  std::size_t checked = 0;
  std::size_t unused = 0;          ///< Cells that hold a 0 or -1, and are taken as not filled.
  std::vector<WrongCell> wrong{};  ///< Shortest first.
};

/// For one table that a user gives. Throws Error if it fits no convention.
TableCheck check_table(const RowCells& sample, const Rules& rules, std::optional<CellKind> kind);

struct ProgramCheck {
  std::optional<WrongCell> first_wrong{};
  std::optional<Meaning> meaning{};  ///< Of a table that is right in every sample.
  bool solves_last_sample = false;   ///< That table has the cell of the last sample's whole row.
};

/// For the cells that a program made on several rows, among which may be arrays that are no table
/// of the game. It names a cell only if the shorter ones inside it are right, and it is wrong under
/// every convention that is left. With `answers_are_right`, the table must be plainly wrong.
ProgramCheck check_program(std::span<const RowCells> samples, const Rules& rules,
                           bool answers_are_right);

}  // namespace twoends::table_check
