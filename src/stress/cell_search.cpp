#include "stress/cell_search.hpp"

#include <algorithm>

namespace twoends::stress {
namespace {

/// A shrunk row such as 0 1 0 fits every convention, so these have irregular items. Those that are
/// easiest to follow come first, and the last have ties for a greedy player to break.
std::vector<Row> telling_rows(const Problem& problem) {
  std::vector<Row> rows{{9, 3, 1},
                        {5, 8, 2},
                        {2, 7, 12},
                        {4, 7},
                        {8, 3},
                        {7, 11, 2, 5},
                        {3, 1, 12, 8},
                        {6, 15, 4, 1, 10},
                        {13, 2, 7, 24, 9},
                        {17, 5, 31, 46, 8, 23},
                        {4, 38, 27, 11, 53, 19},
                        {41, 67, 7, 29, 94, 13, 58},
                        {22, 3, 71, 37, 16, 85, 49, 9}};
  if (problem.rules.first != problem.rules.second) {
    rows.insert(rows.end(), {{2, 4, 9, 1, 4},
                             {4, 1, 9, 4, 2},
                             {3, 5, 1, 12, 5, 3},
                             {6, 2, 6, 17, 1, 6},
                             {1, 6, 14, 2, 6, 1, 6}});
  }
  const Constraints constraints = problem.for_generating();
  for (Row& row : rows) {
    for (Item& item : row)
      item = constraints.items.clamp(item + std::max<Item>(constraints.items.low - 1, 0));
    row = constraints.repair(std::move(row));
  }
  std::erase_if(rows, [&](const Row& row) { return constraints.violation(row).has_value(); });
  return rows;
}

}  // namespace

CellFinding search_cells(Judge& judge, const Row* failure) {
  constexpr std::size_t longest_traced = 30;
  const Problem& problem = judge.problem();
  const bool has_choices =
      problem.rules.first == Strategy::optimal || problem.rules.second == Strategy::optimal;
  std::vector<Row> rows = telling_rows(problem);
  if (problem.rules.shape == Shape::ring || !has_choices || rows.empty()) return {};
  const bool with_failure =
      failure != nullptr && !failure->empty() && failure->size() <= longest_traced;
  if (with_failure) rows.push_back(*failure);

  std::vector<table_check::RowCells> samples;
  bool saw_cells = false;
  for (Row& row : rows) {
    if (!saw_cells && row.size() > 4) break;  // Both odd and even rows have shown none.
    std::vector<table_check::UserCell> cells = judge.cells_on(row);
    saw_cells = saw_cells || !cells.empty();
    samples.push_back({std::move(row), std::move(cells)});
  }
  if (!saw_cells) return {{}, true, false};
  CellFinding finding{table_check::check_program(samples, problem.rules, failure == nullptr), true,
                      true};
  finding.solves_last_sample = finding.solves_last_sample && with_failure;
  return finding;
}

}  // namespace twoends::stress
