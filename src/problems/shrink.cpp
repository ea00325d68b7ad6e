#include "problems/shrink.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "solver/limits.hpp"

namespace twoends::problems {
namespace {

/// Every pair of items is tried on rows of up to this length.
constexpr std::size_t short_row = 12;

/// Every lower value is tried for an item this near the simplest.
constexpr Item near = 16;

/// Each question to `fails` costs a run of a program, so bold steps come before fine ones. Each
/// attempt copies the row, so none is made that plainly cannot help.
class Shrinker {
 public:
  Shrinker(Row row, const Constraints& constraints, const std::function<bool(const Row&)>& fails)
      : row_(std::move(row)), constraints_(constraints), fails_(fails) {}

  Row run() {
    for (Row before; before != row_;) {
      before = row_;
      for (std::size_t span = row_.size(); span > short_row; span /= 2) remove_spans(span, span);
      lower_all();
      for (std::size_t span = short_row; span > 2; span /= 2) remove_spans(span, span);
      remove_spans(2, 1);
      remove_spans(1, 1);
      for_pairs(&Shrinker::remove_pair);
      try_a_few_large_items();
      for (std::size_t span = row_.size() / 2; span > 1; span /= 2) flatten_spans(span);
      for (std::size_t i = 0; i < row_.size(); ++i) lower(i);
      for_pairs(&Shrinker::lower_pair);
    }
    return row_;
  }

 private:
  [[nodiscard]] Item distance(Item item) const { return std::abs(item - simplest_); }

  [[nodiscard]] Item lowered(Item item, Item by) const {
    return item + std::clamp(simplest_ - item, -by, by);
  }

  /// Every step lowers this, so shrinking ends.
  [[nodiscard]] std::pair<std::size_t, Item> size_of(const Row& row) const {
    return {row.size(), std::accumulate(row.begin(), row.end(), Item{0},
                                        [&](Item sum, Item item) { return sum + distance(item); })};
  }

  bool attempt(Row row) {
    if (size_of(row) >= size_of(row_) || constraints_.violation(row) || !fails_(row)) return false;
    row_ = std::move(row);
    return true;
  }

  /// A row may keep changing under `step`, so its length is read afresh.
  void for_pairs(void (Shrinker::*step)(std::size_t, std::size_t)) {
    if (row_.size() > short_row) return;
    for (std::size_t i = 0; i < row_.size(); ++i) {
      for (std::size_t j = i + 1; j < row_.size(); ++j) (this->*step)(i, j);
    }
  }

  /// Spans keep the length's parity where they can, since it often decides the game.
  void remove_spans(std::size_t span, std::size_t stride) {
    if (span > 1) span -= span % 2;
    const std::size_t fewest = span + static_cast<std::size_t>(constraints_.count.low);
    for (std::size_t start = 0; start + span <= row_.size() && row_.size() >= fewest;) {
      const Item* const first = row_.data() + start;
      const bool leaves_the_same =
          start >= stride && std::equal(first - stride, first, first - stride + span);
      if (leaves_the_same || !attempt(constraints_.repair(without(row_, start, span))))
        start += stride;
    }
  }

  void remove_pair(std::size_t i, std::size_t j) {
    attempt(constraints_.repair(without(without(row_, j, 1), i, 1)));
  }

  void flatten_spans(std::size_t span) {
    for (std::size_t start = 0; start + span <= row_.size(); start += span) {
      if (std::cmp_equal(std::count(&row_[start], &row_[start] + span, simplest_), span)) continue;
      Row row = row_;
      std::fill_n(row.data() + start, span, simplest_);
      attempt(constraints_.repair(std::move(row)));
    }
  }

  template <class Change>
  bool change_all(const Change& change) {
    Row row = row_;
    std::transform(row.begin(), row.end(), row.begin(), change);
    return attempt(constraints_.repair(std::move(row)));
  }

  /// Tries the simplest items, then the least that keep their order, and then halves.
  void lower_all() {
    if (change_all([&](Item /*item*/) { return simplest_; })) return;
    Row values = row_;
    values.push_back(simplest_);
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
    const auto rank = [&](Item item) {
      return std::lower_bound(values.begin(), values.end(), item);
    };
    if (change_all([&](Item item) { return simplest_ + (rank(item) - rank(simplest_)); })) return;
    while (change_all([&](Item item) { return simplest_ + (item - simplest_) / 2; })) {
    }
  }

  /// Lowers item i, and item j with it if that is another.
  bool lower_by(Item by, std::size_t i, std::size_t j) {
    Row row = row_;
    row[i] = lowered(row_[i], by);
    row[j] = lowered(row_[j], by);
    return attempt(std::move(row));
  }

  /// A binary search for the most that still fails.
  void lower_far(std::size_t i, std::size_t j) {
    const auto room = [&] { return std::min(distance(row_[i]), distance(row_[j])); };
    for (Item by = Item{1} << 60; by > 0; by /= 2) {
      if (by <= room()) lower_by(by, i, j);
    }
  }

  void lower(std::size_t i) {
    if (row_[i] == simplest_ || lower_by(distance(row_[i]), i, i)) return;
    if (distance(row_[i]) > near) lower_far(i, i);
    for (Item by = std::min(distance(row_[i]), near); by > 0 && !lower_by(by, i, i); --by) {
    }
  }

  /// A tie or a draw survives only if two items fall together.
  void lower_pair(std::size_t i, std::size_t j) {
    if (lower_by(1, i, j)) lower_far(i, j);
  }

  /// Where only a total matters, many items that just reach it can lose none. Larger ones can.
  void try_a_few_large_items() {
    constexpr auto most_in_all = static_cast<Item>(solver::max_magnitude);
    const auto is_near = [&](Item item) { return distance(item) <= near; };
    if (std::all_of(row_.begin(), row_.end(), is_near)) return;
    for (std::size_t count = 1; count < std::min(row_.size(), short_row); ++count) {
      const Item large = std::min(constraints_.items.high, most_in_all / static_cast<Item>(count));
      if (attempt(constraints_.repair(Row(count, large)))) return;
    }
  }

  Row row_;
  const Constraints& constraints_;
  const std::function<bool(const Row&)>& fails_;
  Item simplest_ = constraints_.simplest();
};

}  // namespace

Row shrink(Row row, const Constraints& constraints, const std::function<bool(const Row&)>& fails) {
  return Shrinker(std::move(row), constraints, fails).run();
}

}  // namespace twoends::problems
