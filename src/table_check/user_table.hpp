// Sorting the cells that were seen into tables of two keys.
#pragma once

#include <array>
#include <map>

#include "table_check/user_cells.hpp"

namespace twoends::table_check {

/// The cells that a user gave, or that a program made, for one row. They are in order of time.
struct RowCells {
  std::vector<Item> items;
  std::vector<UserCell> cells;
};

struct Entry {
  const UserCell* last = nullptr;  ///< Its last write, or if there is none, its last read.
  bool was_read = false;
};

/// One array or function, over all the samples. A key with only two values, such as whose turn it
/// is, splits it into two of these.
struct UserTable {
  using Keys = std::pair<Item, Item>;

  std::array<std::size_t, 2> key_places{};  ///< Which of a cell's keys name the stretch.
  std::vector<std::map<Keys, Entry>> by_sample;

  [[nodiscard]] Keys keys_of(const UserCell& cell) const {
    return {cell.keys[key_places[0]], cell.keys[key_places[1]]};
  }
};

/// They point into the samples.
std::vector<UserTable> user_tables(std::span<const RowCells> samples);

}  // namespace twoends::table_check
