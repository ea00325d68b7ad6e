// The limits on a game, and the checks that every entry point makes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <twoends/solve.hpp>

#include "base/items.hpp"

namespace twoends::solver {

/// The sum of absolute values. The solvers' intermediate values stay under nine times this.
constexpr std::uint64_t max_magnitude = 1'000'000'000'000'000'000;

constexpr std::size_t max_items = 100'000'000;
constexpr std::size_t max_items_against_greedy = 5'000'000;
constexpr std::size_t max_items_in_table = 5'000;
constexpr std::size_t max_items_in_search = 30;

/// "5,000,000", for messages.
std::string with_commas(std::uint64_t number);

/// Throws `limit_exceeded` if `count > limit`. `what` names the work that has this limit.
void check_count(std::size_t count, std::size_t limit, const char* what);

/// Throws unless the rules and the method are valid and can take a game of `count` items.
void check_game(std::size_t count, const Rules& rules, Method method);

/// Running sums over a game's items, which throw `limit_exceeded` past max_magnitude.
class Tally {
 public:
  Tally() = default;
  explicit Tally(Items items) { add(items); }

  void add(Items items);

  [[nodiscard]] Item total() const { return total_; }
  [[nodiscard]] std::uint64_t magnitude() const { return magnitude_; }

 private:
  Item total_ = 0;
  std::uint64_t magnitude_ = 0;
};

}  // namespace twoends::solver
