#include "table_check/program_check.hpp"

#include <algorithm>
#include <tuple>

#include "table_check/table_reading.hpp"

namespace twoends::table_check {
namespace {

bool explains(const TableReading& reading, std::size_t percent) {
  constexpr std::size_t fewest_cells = 6;
  return reading.longer_explained >= fewest_cells &&
         100 * reading.longer_explained >= percent * reading.longer;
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

/// Keeps the shortest cell, and of those the one on the first row.
class Earliest {
 public:
  void offer(const ComparedCell& one, const UserCell& actual, const Row& row,
             const Meaning& meaning) {
    const auto order = std::tuple(one.cell.length(), one.sample, &actual);
    if (cell && order >= order_) return;
    order_ = order;
    cell = {row, one.cell, actual, one.expected, meaning};
  }

  std::optional<WrongCell> cell;

 private:
  std::tuple<std::size_t, std::size_t, const UserCell*> order_;
};

}  // namespace

std::optional<WrongCell> first_difference(std::span<const RowCells> original,
                                          std::span<const RowCells> fixed, const Rules& rules) {
  Earliest earliest;
  for (const UserTable& table : user_tables(fixed)) {
    const std::vector<TableReading> readings = readings_of(table, fixed, rules);
    if (original.empty() || readings.empty() || !readings[0].all_right() ||
        !explains(readings[0], 100))
      continue;
    for (const ComparedCell& one : readings[0].cells) {
      const UserCell* const actual = counterpart(*one.entry->last, original[one.sample]);
      if (actual != nullptr && actual->value != one.expected)
        earliest.offer(one, *actual, fixed[one.sample].items, readings[0].meaning);
    }
  }
  return earliest.cell;
}

std::optional<WrongCell> doubtful_cell(std::span<const RowCells> traces, const Rules& rules) {
  Earliest earliest;
  std::size_t tables = 0;
  for (const UserTable& table : user_tables(traces)) {
    const std::vector<TableReading> readings = readings_of(table, traces, rules);
    if (readings.empty() || !explains(readings[0], 80)) continue;
    // A memo and its function are one table, seen twice. So only arrays are counted.
    const TableReading& best = readings[0];
    tables += best.cells[0].entry->last->event == UserCell::Event::returned ? 0U : 1U;
    if (best.all_right() || tables > 1) return std::nullopt;
    for (const ComparedCell& one : best.cells) {
      // A program may stop early on the whole row, once it knows who wins.
      if (!one.is_right() && one.cell.length() < traces[one.sample].items.size())
        earliest.offer(one, *one.entry->last, traces[one.sample].items, best.meaning);
    }
  }
  return earliest.cell;
}

}  // namespace twoends::table_check
