#include "table_check/table_check.hpp"

#include <algorithm>
#include <twoends/error.hpp>

#include "table_check/table_reading.hpp"

namespace twoends::table_check {
namespace {

/// One small table fits a rare convention by chance too easily, so right cells count twice, and the
/// plain conventions have a lead.
std::pair<std::size_t, std::size_t> likelihood(const TableReading& reading) {
  const std::size_t evidence = reading.right == 0 ? 0 : reading.right + reading.explained;
  const std::size_t weight = reading.meaning.is_plain() ? 3 : 2;
  return {weight * evidence, weight * reading.cells.size()};
}

}  // namespace

TableCheck check_table(const RowCells& sample, const Rules& rules, std::optional<CellKind> kind) {
  const std::vector<UserTable> tables = user_tables({&sample, 1});
  std::optional<TableCheck> best;
  std::pair<std::size_t, std::size_t> most{0, 0};
  for (const UserTable& table : tables) {
    for (const TableReading& reading : readings_of(table, {&sample, 1}, rules, kind)) {
      if (likelihood(reading) <= most) continue;
      most = likelihood(reading);
      best = {reading.meaning, reading.cells.size(), reading.unused};
      for (const ComparedCell& one : reading.cells) {
        if (!one.is_right())
          best->wrong.push_back(
              {sample.items, one.cell, *one.entry->last, one.expected, reading.meaning});
      }
    }
  }
  if (!best || (!kind && most.first == 0)) {
    throw Error(ErrorCode::invalid_argument,
                "no cell is right for these items, as a score or as a margin: is the table for "
                "other items or rules?");
  }
  std::sort(best->wrong.begin(), best->wrong.end(), [](const WrongCell& a, const WrongCell& b) {
    return std::pair(a.cell.length(), a.cell.i) < std::pair(b.cell.length(), b.cell.i);
  });
  return *best;
}

}  // namespace twoends::table_check
