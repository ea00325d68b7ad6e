#include "solver/reference/table.hpp"

#include <algorithm>

#include "solver/limits.hpp"
#include "solver/line_builder.hpp"
#include "solver/solver.hpp"

namespace twoends::solver {

Table::Table(Items items, const Rules& rules, const Progress& progress)
    : by_length_(items.size() + 1) {
  const std::size_t n = items.size();
  for (std::size_t length = 1; length <= n; ++length) {
    progress.report(static_cast<double>(length - 1) / static_cast<double>(n));
    const Strategy mover = (n - length) % 2 == 0 ? rules.first : rules.second;
    std::vector<Item>& margins = by_length_[length];
    margins.resize(rules.shape == Shape::ring ? n : n - length + 1);
    for (std::size_t start = 0; start < margins.size(); ++start) {
      const Item left = items[start];
      const Item right = items[(start + length - 1) % n];
      const Item by_left = left - margin((start + 1) % n, length - 1);
      const Item by_right = right - margin(start, length - 1);
      if (mover == Strategy::optimal) {
        margins[start] = std::max(by_left, by_right);
      } else if (left == right) {
        margins[start] = rules.tie == End::left ? by_left : by_right;
      } else {
        margins[start] = left > right ? by_left : by_right;
      }
    }
  }
}

namespace {

Scores scores(const Job& row) {
  const Item total = check_sum(row.items).total;
  return split(total, Table(row.items, row.rules, row.progress).margin(0, row.items.size()));
}

Analysis analyse(const Job& row, std::span<const End> given) {
  const Table table(row.items, row.rules, row.progress);
  return LineBuilder(row, given).finish([&](const Position& next) {
    return table.margin(next.start(), next.length());
  });
}

std::vector<Item> openings(const Job& ring) {
  const Table table(ring.items, ring.rules, ring.progress);
  const std::size_t n = ring.items.size();
  std::vector<Item> margins(n);
  for (std::size_t k = 0; k < n; ++k) margins[k] = ring.items[k] - table.margin((k + 1) % n, n - 1);
  return margins;
}

}  // namespace

const Solver by_table{scores, analyse, openings};

}  // namespace twoends::solver
