#include "table_check/convention.hpp"

#include <array>
#include <numeric>

namespace twoends::table_check {

std::optional<Cell> Indexing::cell(Item one, Item another, std::size_t count) const {
  const auto n = static_cast<Item>(count);
  const Item i = (start_is_second ? another : one) - base;
  const Item key = start_is_second ? one : another;
  const Item j = std::array{key - base, key - base - 1, i + key - 1, i + key,
                            n - 1 - key}[static_cast<std::size_t>(extent)];
  if (i < 0 || j < i || j >= n) return std::nullopt;
  return Cell{static_cast<std::size_t>(i), static_cast<std::size_t>(j)};
}

RightTable::RightTable(Items items, const Rules& rules)
    : margins_(items, rules), sums_(items.size() + 1) {
  std::partial_sum(items.begin(), items.end(), sums_.begin() + 1);
}

Item RightTable::at(Cell cell, const Meaning& meaning) const {
  const std::size_t count = sums_.size() - 1;
  const Item movers = margins_.of(meaning.mover_at(cell, count), cell);
  const Item margin = meaning.is_movers(cell, count) ? movers : -movers;
  return meaning.kind == CellKind::margin ? margin
                                          : split(sums_[cell.j + 1] - sums_[cell.i], margin).first;
}

const std::vector<Indexing>& indexings() {
  static const std::vector<Indexing> all = [] {
    using enum Indexing::Extent;
    std::vector<Indexing> list;
    for (const bool start_is_second : {false, true}) {
      for (const Item base : {0, 1}) {
        for (const auto extent : {last, gap, past_last, length, taken})
          list.push_back({extent, base, start_is_second});
      }
    }
    return list;
  }();
  return all;
}

const std::vector<Meaning>& meanings() {
  static const std::vector<Meaning> all = [] {
    using Seat = std::optional<Player>;
    constexpr Seat first = Player::first;
    constexpr Seat second = Player::second;
    std::vector<Meaning> list;
    for (const auto& [mover, owner] : std::vector<std::pair<Seat, Seat>>{{first, first},
                                                                         {{}, {}},
                                                                         {{}, first},
                                                                         {second, first},
                                                                         {first, second},
                                                                         {second, second}}) {
      for (const CellKind kind : {CellKind::score, CellKind::margin})
        list.push_back({kind, mover, owner});
    }
    return list;
  }();
  return all;
}

}  // namespace twoends::table_check
