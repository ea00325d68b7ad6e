// The table as a teacher fills it in.
#pragma once

#include <cstddef>
#include <vector>

#include "explain/explained_game.hpp"

namespace twoends::explain {

/// Items i to j, both included.
struct Cell {
  std::size_t i = 0;
  std::size_t j = 0;

  [[nodiscard]] std::size_t length() const { return j - i + 1; }

  friend bool operator==(const Cell&, const Cell&) = default;
};

struct ScoreTable {
  /// rows[i][j - i] is M[i][j], the first player's score on items i..j alone.
  std::vector<std::vector<Item>> rows;
  /// The cells in which the first player moves along the best line, from the whole row down.
  std::vector<Cell> best;

  [[nodiscard]] Item operator[](Cell cell) const { return rows[cell.i][cell.j - cell.i]; }
  [[nodiscard]] bool has(Cell cell) const {
    return cell.i <= cell.j && cell.j - cell.i < rows[cell.i].size();
  }
  [[nodiscard]] bool on_best_line(Cell cell) const;
};

/// Only the cells of up to `longest` items are filled.
ScoreTable score_table(const ExplainedGame& game, std::size_t longest = SIZE_MAX);

}  // namespace twoends::explain
