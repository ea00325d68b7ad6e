// The textbook O(n^2) table. It stays plain, because the fast solvers are tested against it.
#pragma once

#include <cstddef>
#include <vector>

#include "base/items.hpp"
#include "solver/progress.hpp"

namespace twoends::solver {

/// The value of every interval that a game can reach. An interval's length says who moves in it.
class Table {
 public:
  Table(Items items, const Rules& rules, const Progress& progress = {});

  /// The margin of the player to move, on the `length` items from `start`. On a ring they may wrap
  /// round, and `length` is less than the ring's.
  [[nodiscard]] Item margin(std::size_t start, std::size_t length) const {
    return length == 0 ? 0 : by_length_[length][start];
  }

 private:
  std::vector<std::vector<Item>> by_length_;
};

}  // namespace twoends::solver
