// How well each convention accounts for a user's table.
//
// Agreeing with the right table is poor evidence, since one error spreads to every longer cell. But
// a wrong cell still mostly *follows* from the user's own shorter cells by a legal move or two, and
// it does so only under the convention that they meant.
#pragma once

#include "table_check/convention.hpp"
#include "table_check/user_table.hpp"

namespace twoends::table_check {

struct ComparedCell {
  std::size_t sample = 0;
  Cell cell;
  const Entry* entry = nullptr;
  Item expected = 0;

  [[nodiscard]] bool is_right() const { return entry->last->value == expected; }
};

struct TableReading {
  Indexing indexing;
  Meaning meaning;
  std::vector<ComparedCell> cells{};  ///< Those that are filled.
  std::size_t unused = 0;             ///< Those that hold a 0 or -1, and are taken as not filled.
  std::size_t right = 0;
  std::size_t explained = 0;  ///< Those that are right or follow.
  /// The same for cells of two items or more, since those of one fit nearly any convention.
  std::size_t longer = 0;
  std::size_t longer_explained = 0;

  [[nodiscard]] bool all_right() const { return right == cells.size(); }
  [[nodiscard]] bool is_close_to(std::size_t most_explained) const {
    return 4 * explained >= 3 * most_explained;
  }
};

/// The best comes first. One sample may be large, so it gets only the plain conventions and those
/// that explain nearly as much as the best. None if the cells are only the sums of their items.
std::vector<TableReading> readings_of(const UserTable& table, std::span<const RowCells> samples,
                                      const Rules& rules,
                                      std::optional<CellKind> kind = std::nullopt);

}  // namespace twoends::table_check
