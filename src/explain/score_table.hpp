// The table as a teacher fills it in.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "explain/explained_game.hpp"
#include "solver/reference/table.hpp"

namespace twoends::explain {

/// Items i to j, both included.
struct Cell {
  std::size_t i = 0;
  std::size_t j = 0;

  [[nodiscard]] std::size_t length() const { return j - i + 1; }

  friend bool operator==(const Cell&, const Cell&) = default;
};

/// What a cell holds: the first player's score on its items alone, or that less the second's.
enum class CellKind : std::uint8_t { score, margin };

constexpr Names<2> names_of(CellKind /*type*/) { return {"score", "margin"}; }

/// Between equal players, a margin follows from those one move on. Any other cell needs two moves.
constexpr bool takes_one_move(CellKind kind, const Rules& rules) {
  return kind == CellKind::margin && rules.first == rules.second;
}

/// The margin of any stretch of a row, whoever is to move on it.
class Margins {
 public:
  Margins(Items items, const Rules& rules)
      : count_(items.size()),
        by_parity_{solver::Table(items, rules), solver::Table(items, after_one_move(rules))} {}

  [[nodiscard]] Item of(Player mover, Cell cell) const {
    // In one game a player moves at every second length. Swapping the seats gives the others.
    return by_parity_[player_after(count_ - cell.length()) == mover ? 0 : 1].margin(cell.i,
                                                                                    cell.length());
  }

 private:
  std::size_t count_;
  std::array<solver::Table, 2> by_parity_;
};

struct ScoreTable {
  CellKind kind = CellKind::score;
  /// rows[i][j - i] is M[i][j].
  std::vector<std::vector<Item>> rows;
  /// The cells that the best line reads, from the whole row down.
  std::vector<Cell> best;

  [[nodiscard]] Item operator[](Cell cell) const { return rows[cell.i][cell.j - cell.i]; }
  [[nodiscard]] bool has(Cell cell) const {
    return cell.i <= cell.j && cell.j - cell.i < rows[cell.i].size();
  }
  [[nodiscard]] bool on_best_line(Cell cell) const;
};

/// Only the cells of up to `longest` items are filled.
ScoreTable score_table(const ExplainedGame& game, std::size_t longest = SIZE_MAX,
                       CellKind kind = CellKind::score);

}  // namespace twoends::explain
