#include "table_check/table_check.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <twoends/error.hpp>

#include "table_check/table_reading.hpp"

namespace twoends::table_check {
namespace {

using Event = UserCell::Event;

bool is_inside(Cell inner, Cell outer) {
  return inner != outer && inner.i >= outer.i && inner.j <= outer.j;
}

WrongCell wrong_cell(const ComparedCell& wrong, const TableReading& reading, const UserTable& table,
                     const RowCells& sample) {
  WrongCell result{sample.items, wrong.cell, *wrong.entry->last, wrong.expected, reading.meaning};
  const auto& entries = table.by_sample[wrong.sample];
  for (const UserCell* const read : wrong.entry->inputs) {
    const UserTable::Keys keys = table.keys_of(*read);
    const std::optional<Cell> cell =
        reading.indexing.cell(keys.first, keys.second, sample.items.size());
    const auto written = entries.find(keys);
    if (!cell || !is_inside(*cell, wrong.cell) || written == entries.end()) continue;
    const UserCell* const later = written->second.last;
    if (later > read && later->keys == read->keys && later->value != read->value)
      result.read_too_early = *read;
  }
  return result;
}

const ComparedCell* whole_row(const TableReading& reading, std::size_t sample,
                              std::span<const RowCells> samples) {
  const auto found =
      std::find_if(reading.cells.begin(), reading.cells.end(), [&](const ComparedCell& one) {
        return one.sample == sample && one.cell.length() == samples[sample].items.size();
      });
  return found == reading.cells.end() ? nullptr : &*found;
}

/// An array of two or three rows that are used in turn holds a different stretch each time.
bool is_rolling(const UserTable& table) {
  std::set<Item> rows;
  std::set<Item> columns;
  for (const auto& entries : table.by_sample) {
    for (const auto& [keys, entry] : entries) {
      rows.insert(keys.first);
      columns.insert(keys.second);
    }
  }
  return std::min(rows.size(), columns.size()) <= 3;
}

bool explains(const TableReading& reading, std::size_t percent) {
  constexpr std::size_t fewest_cells = 6;
  return reading.longer_explained >= fewest_cells &&
         100 * reading.longer_explained >= percent * reading.longer;
}

/// A bug can make the cells follow under a convention that was not meant. The one that was meant
/// then explains fewer of them, but has as many right. Cells of one item are right for free, so
/// that count is fair only if the best has some: a print in the inner loop shows none.
bool is_plausible(const TableReading& reading, const TableReading& best) {
  const bool is_comparable = reading.longer > 0 && best.longer < best.cells.size();
  return reading.is_close_to(best.explained) || (is_comparable && reading.right >= best.right);
}

bool accepts(const TableReading& reading, const Entry& entry) {
  for (const ComparedCell& one : reading.cells) {
    if (one.entry == &entry) return one.is_right();
  }
  // Here its keys name no stretch, and that is where a recursion rightly ends with 0.
  return reading.longer_explained > 0 && entry.last->event == Event::returned &&
         entry.last->value == 0;
}

bool can_be_blamed(const ComparedCell& one, const std::vector<TableReading>& readings,
                   std::span<const RowCells> samples) {
  if (one.is_right()) return false;
  const ComparedCell* const whole = whole_row(readings[0], one.sample, samples);
  if (whole != nullptr && whole->is_right())
    return false;  // Then it did no harm, and may be unused.
  const auto is_earlier_error = [&](const ComparedCell& other) {
    return other.sample == one.sample && is_inside(other.cell, one.cell) && !other.is_right();
  };
  const auto finds_it_right = [&](const TableReading& reading) {
    return is_plausible(reading, readings[0]) && accepts(reading, *one.entry);
  };
  return std::none_of(readings[0].cells.begin(), readings[0].cells.end(), is_earlier_error) &&
         std::none_of(readings.begin(), readings.end(), finds_it_right);
}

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
        if (!one.is_right()) best->wrong.push_back(wrong_cell(one, reading, table, sample));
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

ProgramCheck check_program(std::span<const RowCells> samples, const Rules& rules,
                           bool answers_are_right) {
  std::vector<UserTable> tables = user_tables(samples);
  std::erase_if(tables, is_rolling);
  ProgramCheck result;
  std::vector<std::vector<TableReading>> readings;
  for (const UserTable& table : tables) {
    const auto& own = readings.emplace_back(readings_of(table, samples, rules));
    if (own.empty() || !own[0].all_right() || !explains(own[0], 100)) continue;
    const bool solves = whole_row(own[0], samples.size() - 1, samples) != nullptr;
    if (!result.meaning || solves)
      result = {.meaning = own[0].meaning, .solves_last_sample = solves};
  }
  if (result.meaning && answers_are_right) return result;

  // Beside a table that is right, another must look much more like one to be blamed.
  const std::size_t percent = answers_are_right || result.meaning ? 80 : 30;
  std::tuple<std::size_t, std::size_t, const UserCell*> earliest{SIZE_MAX, 0, nullptr};
  for (std::size_t k = 0; k < tables.size(); ++k) {
    if (readings[k].empty() || !explains(readings[k][0], percent)) continue;
    for (const ComparedCell& one : readings[k][0].cells) {
      const UserCell* const seen = one.entry->last;
      const bool is_whole = one.cell.length() == samples[one.sample].items.size();
      // A program may stop early on the whole row, once it knows who wins.
      if (answers_are_right && is_whole && seen->event != Event::read) continue;
      const auto order = std::tuple(one.cell.length(), one.sample, seen);
      if (order >= earliest || !can_be_blamed(one, readings[k], samples)) continue;
      earliest = order;
      result.first_wrong = wrong_cell(one, readings[k][0], tables[k], samples[one.sample]);
    }
  }
  return result;
}

}  // namespace twoends::table_check
