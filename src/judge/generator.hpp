// Games to test a solution on, always inside its problem's constraints.
#pragma once

#include <string>

#include "judge/problem.hpp"

namespace twoends::judge {

struct Case {
  std::string purpose;
  Row row;
};

/// A seed gives the same games on every platform.
class Generator {
 public:
  /// Throws Error if no game fits the constraints, or if some that do are past a limit.
  Generator(const Problem& problem, std::uint64_t seed);

  /// Edge cases, the largest sizes, and a case against each known mistake that can change the
  /// answer. No row comes twice.
  std::vector<Case> required_cases();

  /// Mostly short, since most bugs show on short rows and those run fastest.
  Test any_test();
  /// In the upper half of the lengths.
  Test long_test();
  Row short_row();

 private:
  enum class Pattern : std::uint8_t;

  [[nodiscard]] std::size_t allowed_length(std::size_t length) const;
  Row make(std::size_t length, Pattern pattern);
  Row random_row(std::size_t length);
  Row any_row();
  std::vector<Case> edge_cases();
  std::vector<Case> against_mistakes(std::span<const Case> edges);

  const Problem& problem_;
  Constraints constraints_;
  std::size_t fewest_;
  std::size_t most_;
  Random random_;
};

}  // namespace twoends::judge
