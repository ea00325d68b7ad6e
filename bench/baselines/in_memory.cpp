#include <algorithm>
#include <vector>

#include "baselines.hpp"
#include "fusion_stack.hpp"

namespace twoends::bench {

std::int64_t textbook_table(Items items) {
  const std::size_t n = items.size();
  std::vector<std::int64_t> table(n * n);
  std::int64_t sum = 0;
  for (std::size_t i = n; i-- > 0;) {
    sum = table[i * n + i] = items[i];
    for (std::size_t j = i + 1; j < n; ++j) {
      sum += items[j];
      table[i * n + j] = sum - std::min(table[(i + 1) * n + j], table[i * n + j - 1]);
    }
  }
  return table[n - 1];
}

std::int64_t scalar_stack(Items items) {
  FusionStack stack(items.size());
  for (const std::int64_t item : items) stack.push(item);
  return stack.first_score();
}

std::int64_t textbook_table_against_greedy(Items items) {
  const std::size_t n = items.size();
  std::vector<std::int64_t> table(n * n);
  const auto after_reply = [&](std::size_t i, std::size_t j) -> std::int64_t {
    if (i == j) return 0;
    return items[i] > items[j] ? table[(i + 1) * n + j] : table[i * n + j - 1];
  };
  for (std::size_t i = n; i-- > 0;) {
    table[i * n + i] = items[i];
    for (std::size_t j = i + 1; j < n; ++j) {
      table[i * n + j] =
          std::max(items[i] + after_reply(i + 1, j), items[j] + after_reply(i, j - 1));
    }
  }
  return table[n - 1];
}

// Only every second length is computed. Every load is unconditional, so that the inner loop is
// vectorised: add -fopt-info-vec to this file's flags to see it.
template <class Cell>
std::int64_t rolling_rows(Items items) {
  const std::size_t n = items.size();
  const std::vector<Cell> row(items.begin(), items.end());
  std::vector<Cell> shorter = n % 2 == 0 ? std::vector<Cell>(n + 1) : row;
  std::vector<Cell> longer(shorter.size());
  for (std::size_t length = n % 2 + 2; length <= n; length += 2) {
    const Cell* __restrict const left = row.data();
    const Cell* __restrict const right = row.data() + length - 2;
    const Cell* __restrict const from = shorter.data();
    Cell* __restrict const to = longer.data();
    for (std::size_t i = 0; i <= n - length; ++i) {
      const Cell both_right = from[i];
      const Cell one_each = from[i + 1];
      const Cell both_left = from[i + 2];
      const Cell by_left = left[i] + (left[i + 1] > right[i + 1] ? both_left : one_each);
      const Cell by_right = right[i + 1] + (left[i] > right[i] ? one_each : both_right);
      to[i] = std::max(by_left, by_right);
    }
    shorter.swap(longer);
  }
  return shorter[0];
}

template std::int64_t rolling_rows<std::int32_t>(Items items);
template std::int64_t rolling_rows<std::int64_t>(Items items);

}  // namespace twoends::bench
