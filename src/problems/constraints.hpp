// What a judge promises about the games in its tests.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problems/random.hpp"
#include "solver/limits.hpp"
#include "text/text.hpp"

namespace twoends::problems {

/// No game has a larger item or sum, so as a bound this says nothing.
constexpr auto unbounded = static_cast<Item>(solver::max_magnitude);

struct Constraints {
  Range count{0, unbounded};
  Range items{-unbounded, unbounded};
  bool even_count = false;
  bool odd_sum = false;  ///< Never together with `distinct`.
  bool distinct = false;
  Item max_sum = unbounded;  ///< Only for items that are all positive.

  /// Why a game is outside the constraints, if it is.
  [[nodiscard]] std::optional<std::string> violation(Items row) const;

  /// Moves items that are each in range as little as it takes to meet the conditions on them all.
  [[nodiscard]] Row repair(Row row) const;

  /// The item that is easiest to read.
  [[nodiscard]] Item simplest() const { return items.clamp(0); }
};

/// "2 to 500 items, each 1 to 500, an even count, an odd sum"
std::string summary_of(const Constraints& constraints);

}  // namespace twoends::problems
