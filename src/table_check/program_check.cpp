#include "table_check/program_check.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

namespace twoends::table_check {
namespace {

struct TracedCell {
  std::size_t trace = 0;
  Cell cell;
  const UserCell* seen = nullptr;

  /// The shortest first, and of those the one on the first row.
  [[nodiscard]] auto order() const { return std::tuple(cell.length(), trace, seen); }
};

std::vector<TracedCell> cells_of(const UserTable& table, const Indexing& indexing,
                                 std::span<const RowCells> traces) {
  std::vector<TracedCell> cells;
  for (std::size_t k = 0; k < traces.size(); ++k) {
    for (const auto& [keys, seen] : table[k]) {
      if (const auto cell = indexing.cell(keys.first, keys.second, traces[k].items.size()))
        cells.push_back({k, *cell, seen});
    }
  }
  std::sort(cells.begin(), cells.end(),
            [](const auto& a, const auto& b) { return a.order() < b.order(); });
  return cells;
}

class RightTables {
 public:
  RightTables(std::span<const RowCells> traces, const Rules& rules) {
    for (const RowCells& trace : traces) tables_.emplace_back(trace.items, rules);
  }

  [[nodiscard]] Item at(const TracedCell& one, const Meaning& meaning) const {
    return tables_[one.trace].at(one.cell, meaning);
  }

  /// How many cells of several items are right, or 0 if any is wrong and is no mere mark.
  [[nodiscard]] std::size_t evidence(std::span<const TracedCell> cells,
                                     const Meaning& meaning) const {
    std::size_t right = 0;
    for (const TracedCell& one : cells) {
      const bool is_right = one.seen->value == at(one, meaning);
      if (!is_right && !is_mark(one.seen->value)) return 0;
      right += is_right && one.cell.length() > 1 && !is_mark(one.seen->value) ? 1U : 0U;
    }
    return right;
  }

 private:
  std::vector<RightTable> tables_;
};

struct Proof {
  std::vector<TracedCell> cells;
  Meaning meaning;
};

/// The convention under which a table is right in every cell, if there is one.
std::optional<Proof> proof_for(const UserTable& table, std::span<const RowCells> traces,
                               const RightTables& right) {
  std::optional<Proof> best;
  std::size_t most = 9;  // Fewer cells could be right by chance.
  for (const Indexing& indexing : indexings()) {
    const std::vector<TracedCell> cells = cells_of(table, indexing, traces);
    for (const Meaning& meaning : meanings()) {
      const std::size_t evidence = right.evidence(cells, meaning);
      if (evidence > std::exchange(most, std::max(most, evidence))) best = {cells, meaning};
    }
  }
  return best;
}

/// The last write of the same cell, or if there is none, its last read.
const UserCell* counterpart(const UserCell& cell, const RowCells& trace) {
  const UserCell* last = nullptr;
  for (const UserCell& other : trace.cells) {
    const bool is_read = other.event == UserCell::Event::read;
    if (other.label == cell.label && (!is_read || last == nullptr || last->event == other.event))
      last = &other;
  }
  return last;
}

}  // namespace

std::optional<WrongCell> first_difference(std::span<const RowCells> original,
                                          std::span<const RowCells> fixed, const Rules& rules) {
  const RightTables right(fixed, rules);
  std::optional<WrongCell> first;
  TracedCell earliest;  // In the original's order of work, which the fix may have changed.
  for (const UserTable& table : user_tables(fixed)) {
    const std::optional<Proof> proof =
        original.empty() ? std::nullopt : proof_for(table, fixed, right);
    for (const TracedCell& one : proof ? proof->cells : std::vector<TracedCell>()) {
      const UserCell* const actual = counterpart(*one.seen, original[one.trace]);
      const Item expected = right.at(one, proof->meaning);
      if (one.seen->value != expected || actual == nullptr || actual->value == expected) continue;
      const TracedCell wrong{one.trace, one.cell, actual};
      if (first && earliest.order() <= wrong.order()) continue;
      earliest = wrong;
      first = {fixed[one.trace].items, one.cell, *actual, expected, proof->meaning};
    }
  }
  return first;
}

std::optional<WrongCell> doubtful_cell(std::span<const RowCells> traces, const Rules& rules) {
  const RightTables right(traces, rules);
  std::optional<WrongCell> found;
  std::size_t arrays = 0;
  for (const UserTable& table : user_tables(traces)) {
    if (proof_for(table, traces, right)) return std::nullopt;
    // A table of stretches starts with the items, and does not go on with their sums.
    const std::vector<TracedCell> cells = cells_of(table, {}, traces);
    const auto longer = std::find_if(cells.begin(), cells.end(),
                                     [](const auto& one) { return one.cell.length() > 1; });
    const auto holds_sum = [&](const TracedCell& one) {
      const Item* const items = traces[one.trace].items.data();
      return one.seen->value ==
             std::accumulate(items + one.cell.i, items + one.cell.j + 1, Item{0});
    };
    if (longer == cells.begin() || !std::all_of(cells.begin(), longer, holds_sum) ||
        std::all_of(longer, cells.end(), holds_sum))
      continue;
    // A memo and its function are one table, seen twice. So only arrays are counted.
    if (longer->seen->event != UserCell::Event::returned && ++arrays > 1) return std::nullopt;
    const bool has_negative =
        std::any_of(longer, cells.end(), [](const auto& one) { return one.seen->value < -1; });
    const Meaning meaning{has_negative ? CellKind::margin : CellKind::score};
    const auto wrong = std::find_if(longer, cells.end(), [&](const TracedCell& one) {
      const auto finds_it_right = [&](const Meaning& any) {
        return right.at(one, any) == one.seen->value;
      };
      // A program may stop early on the whole row, once it knows who wins.
      return one.cell.length() < traces[one.trace].items.size() && !is_mark(one.seen->value) &&
             std::none_of(meanings().begin(), meanings().begin() + 6, finds_it_right);
    });
    if (wrong != cells.end() && !found)
      found = {traces[wrong->trace].items, wrong->cell, *wrong->seen, right.at(*wrong, meaning),
               meaning};
  }
  return found;
}

}  // namespace twoends::table_check
