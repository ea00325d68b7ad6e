#include "table_check/table_reading.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace twoends::table_check {
namespace {

using Event = UserCell::Event;

/// One sample's entries, laid out under one indexing.
class Triangle {
 public:
  Triangle(const std::map<UserTable::Keys, Entry>& entries, Items items, const Indexing& indexing)
      : items_(items), n_(items.size()), sums_(n_ + 1), entries_(n_ * n_) {
    std::partial_sum(items.begin(), items.end(), sums_.begin() + 1);
    for (const auto& [keys, entry] : entries) {
      if (const std::optional<Cell> cell = indexing.cell(keys.first, keys.second, n_)) {
        entries_[cell->i * n_ + cell->j] = &entry;
        cells_.push_back(*cell);
      } else {
        outside_ = entry.last->value;
      }
    }
  }

  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  [[nodiscard]] const Entry* at(Cell cell) const { return entries_[cell.i * n_ + cell.j]; }
  [[nodiscard]] Item sum(Cell cell) const { return sums_[cell.j + 1] - sums_[cell.i]; }

  [[nodiscard]] Item value_for(Item movers_margin, Cell cell, const Meaning& meaning) const {
    const Item margin = meaning.is_movers(cell, n_) ? movers_margin : -movers_margin;
    return meaning.kind == CellKind::margin ? margin : split(sum(cell), margin).first;
  }

  [[nodiscard]] bool follows(Cell cell, const Meaning& meaning) const {
    const Item margin = margin_for(at(cell)->last->value, cell, meaning);
    const Item left = items_[cell.i];
    const Item right = items_[cell.j];
    const auto leaves = [&](std::size_t from_left, std::size_t from_right, Item wanted) {
      if (from_left + from_right == cell.length()) return wanted == 0;
      const Cell rest{cell.i + from_left, cell.j - from_right};
      const Entry* const entry = at(rest);
      // A print in the inner loop does not show the cells of one item.
      if (entry == nullptr)
        return rest.length() == 1 &&
               (wanted == sum(rest) || wanted == margin_for(0, rest, meaning));
      const bool filled_later = entry->last > at(cell)->last;
      return margin_for(entry->last->value, rest, meaning) == wanted ||
             (filled_later && margin_for(0, rest, meaning) == wanted);
    };
    return leaves(1, 0, left - margin) || leaves(0, 1, right - margin) ||
           (cell.length() > 1 &&
            (leaves(2, 0, margin - left + items_[cell.i + 1]) ||
             leaves(1, 1, margin - left + right) || leaves(1, 1, margin - right + left) ||
             leaves(0, 2, margin - right + items_[cell.j - 1])));
  }

  /// Whether a cell holds only the 0 or -1 that an array starts with, and nothing needed it.
  [[nodiscard]] bool is_unused(Cell cell) const {
    const Entry& entry = *at(cell);
    const Item value = entry.last->value;
    if (value != 0 && value != -1) return false;
    if (entry.last->event != Event::shown)
      return entry.last->event == Event::written && !entry.was_read && cell.length() < n_;
    std::size_t alike = 0;
    for (std::size_t i = 0; i + cell.length() <= n_; ++i) {
      const Entry* const other = at({i, i + cell.length() - 1});
      alike += other != nullptr && other->last->value == value ? 1 : 0;
    }
    const bool skipped_length = (n_ - cell.length()) % 2 == 1 && alike == n_ - cell.length() + 1;
    return skipped_length || outside_ == value;
  }

 private:
  [[nodiscard]] Item margin_for(Item value, Cell cell, const Meaning& meaning) const {
    const Item margin = meaning.kind == CellKind::margin ? value : 2 * value - sum(cell);
    return meaning.is_movers(cell, n_) ? margin : -margin;
  }

  Items items_;
  std::size_t n_;
  std::vector<Item> sums_;
  std::vector<const Entry*> entries_;
  std::vector<Cell> cells_;
  std::optional<Item> outside_;
};

void compare(const Triangle& triangle, const explain::Margins& margins, std::size_t sample,
             std::size_t count, TableReading& reading) {
  const Meaning& meaning = reading.meaning;
  std::vector<ComparedCell> cells;
  for (const Cell cell : triangle.cells()) {
    cells.push_back(
        {sample, cell, triangle.at(cell),
         triangle.value_for(margins.of(meaning.mover_at(cell, count), cell), cell, meaning)});
  }
  const auto unused = [&](const ComparedCell& one) {
    return !one.is_right() && triangle.is_unused(one.cell);
  };
  if (std::count_if(cells.begin(), cells.end(), unused) > 1)
    reading.unused += std::erase_if(cells, unused);  // One alone is an error.
  for (const ComparedCell& one : cells) {
    const std::size_t explained = one.is_right() || triangle.follows(one.cell, meaning) ? 1 : 0;
    const std::size_t longer = one.cell.length() > 1 ? 1 : 0;
    reading.right += one.is_right() ? 1U : 0U;
    reading.explained += explained;
    reading.longer += longer;
    reading.longer_explained += longer * explained;
    reading.cells.push_back(one);
  }
}

/// A table that is indexed from 1 has nothing in its row 0.
bool fills_row_0(const UserTable& table, const Indexing& indexing) {
  return std::any_of(table.by_sample.begin(), table.by_sample.end(), [&](const auto& entries) {
    return std::any_of(entries.begin(), entries.end(), [&](const auto& one) {
      const auto& [keys, entry] = one;
      return (indexing.start_is_second ? keys.second : keys.first) == 0 &&
             entry.last->event != Event::read && entry.last->value != 0 && entry.last->value != -1;
    });
  });
}

bool holds_sums(const std::vector<Triangle>& triangles, const UserTable& table) {
  std::size_t sums = 0;
  std::size_t entries = 0;
  for (std::size_t sample = 0; sample < triangles.size(); ++sample) {
    const Triangle& triangle = triangles[sample];
    entries += table.by_sample[sample].size();
    for (const Cell cell : triangle.cells()) {
      if (triangle.at(cell)->last->value != triangle.sum(cell)) return false;
      sums += cell.length() > 2 ? 1U : 0U;
    }
  }
  return 8 * sums > entries;
}

}  // namespace

std::vector<TableReading> readings_of(const UserTable& table, std::span<const RowCells> samples,
                                      const Rules& rules, std::optional<CellKind> kind) {
  std::vector<explain::Margins> margins;
  margins.reserve(samples.size());
  for (const RowCells& sample : samples) margins.emplace_back(sample.items, rules);

  std::vector<TableReading> readings;
  std::size_t most = 1;
  for (const Indexing& indexing : indexings()) {
    if (indexing.base == 1 && fills_row_0(table, indexing)) continue;
    std::vector<Triangle> triangles;
    for (std::size_t k = 0; k < samples.size(); ++k)
      triangles.emplace_back(table.by_sample[k], samples[k].items, indexing);
    if (samples.size() > 1 && holds_sums(triangles, table)) return {};
    for (const Meaning& meaning : meanings()) {
      if (kind && meaning.kind != *kind) continue;
      TableReading reading{indexing, meaning};
      for (std::size_t k = 0; k < samples.size(); ++k)
        compare(triangles[k], margins[k], k, samples[k].items.size(), reading);
      most = std::max(most, reading.explained);
      readings.push_back(std::move(reading));
      std::erase_if(readings, [&](const TableReading& one) {
        return samples.size() == 1 && !one.meaning.is_plain() && !one.is_close_to(most);
      });
    }
  }
  const auto rank = [](const TableReading& one) {
    const std::size_t weight = one.meaning.is_plain() || one.all_right() ? 4 : 3;
    return std::tuple(weight * one.explained, one.all_right(), one.meaning.is_plain(), one.right);
  };
  std::stable_sort(readings.begin(), readings.end(),
                   [&](const auto& a, const auto& b) { return rank(a) > rank(b); });
  return readings;
}

}  // namespace twoends::table_check
