// Random rows that are the same for a seed on every platform.
#pragma once

#include <algorithm>
#include <cstdint>
#include <random>
#include <vector>

#include "base/items.hpp"

namespace twoends::problems {

/// Both ends are included.
struct Range {
  Item low = 0;
  Item high = 0;

  [[nodiscard]] constexpr bool holds(Item value) const { return value >= low && value <= high; }
  [[nodiscard]] constexpr Item size() const { return high - low + 1; }
  [[nodiscard]] constexpr Item clamp(Item value) const { return std::clamp(value, low, high); }
};

/// The standard fixes the engine's output but not that of its distributions, so none is used.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  Item within(Range range) {
    return range.low + static_cast<Item>(engine_() % static_cast<std::uint64_t>(range.size()));
  }

  std::size_t below(std::size_t count) { return static_cast<std::size_t>(engine_() % count); }

  std::vector<Item> row(std::size_t length, Range range) {
    std::vector<Item> items(length);
    for (Item& item : items) item = within(range);
    return items;
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace twoends::problems
