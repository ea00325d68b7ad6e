#include "problems/constraints.hpp"

#include <algorithm>
#include <numeric>

namespace twoends::problems {
namespace {

Item sum_of(Items row) { return std::accumulate(row.begin(), row.end(), Item{0}); }

std::string range_text(Range range) {
  return range.high == unbounded ? formatted("{} or more", range.low)
                                 : formatted("{} to {}", range.low, range.high);
}

/// Pushes equal items apart: upwards, and then back down from the top of the range.
void spread(Row& row, Item highest) {
  std::vector<Item*> rising;
  rising.reserve(row.size());
  for (Item& item : row) rising.push_back(&item);
  std::stable_sort(rising.begin(), rising.end(),
                   [](const Item* a, const Item* b) { return *a < *b; });
  for (std::size_t k = 1; k < rising.size(); ++k) {
    *rising[k] = std::max(*rising[k], *rising[k - 1] + 1);
  }
  for (std::size_t k = rising.size(); k-- > 0; --highest)
    *rising[k] = std::min(*rising[k], highest);
}

}  // namespace

std::optional<std::string> Constraints::violation(Items row) const {
  if (!count.holds(static_cast<Item>(row.size()))) {
    return formatted("the count is {}, and must be {}", row.size(), range_text(count));
  }
  if (even_count && row.size() % 2 != 0) {
    return formatted("the count is {}, and must be even", row.size());
  }
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (items.holds(row[i])) continue;
    return formatted("item {} is {}, and must be {}", i + 1, row[i], range_text(items));
  }
  const Item sum = sum_of(row);
  if (odd_sum && sum % 2 == 0) return formatted("the sum is {}, and must be odd", sum);
  if (sum > max_sum) return formatted("the sum is {}, and must be at most {}", sum, max_sum);
  if (!distinct) return std::nullopt;
  Row sorted(row.begin(), row.end());
  std::sort(sorted.begin(), sorted.end());
  const auto twice = std::adjacent_find(sorted.begin(), sorted.end());
  if (twice == sorted.end()) return std::nullopt;
  return formatted("{} occurs twice, and the items must be distinct", *twice);
}

Row Constraints::repair(Row row) const {
  if (distinct) spread(row, items.high);
  Item excess = sum_of(row) - max_sum;
  for (auto item = row.rbegin(); excess > 0 && item != row.rend(); ++item) {
    const Item cut = std::min(excess, *item - items.low);
    *item -= cut;
    excess -= cut;
  }
  if (odd_sum && sum_of(row) % 2 == 0 && !row.empty()) {
    row.back() += row.back() > items.low ? -1 : 1;
  }
  return row;
}

std::string summary_of(const Constraints& constraints) {
  std::string words =
      formatted("{} items, each {}", range_text(constraints.count), range_text(constraints.items));
  if (constraints.distinct) words += ", all distinct";
  if (constraints.even_count) words += ", an even count";
  if (constraints.odd_sum) words += ", an odd sum";
  if (constraints.max_sum != unbounded) words += formatted(", a sum up to {}", constraints.max_sum);
  return words;
}

}  // namespace twoends::problems
