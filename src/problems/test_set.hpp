// A set of tests for a problem, made one at a time.
#pragma once

#include <set>

#include "problems/generator.hpp"

namespace twoends::problems {

class TestSet {
 public:
  /// The required cases, and then random tests of every kind up to `wanted`.
  TestSet(const Problem& problem, std::uint64_t seed, std::size_t wanted);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const std::vector<PlannedRow>& required() const { return required_; }

  Test next();

 private:
  Row further_row(std::size_t number);

  const Problem& problem_;
  Generator generator_;
  std::vector<PlannedRow> required_ = generator_.required_rows();
  TinyRows tiny_{problem_.for_generating()};
  Random random_;
  std::size_t size_ = 0;
  std::size_t made_ = 0;
  std::set<std::size_t> hashes_;
};

}  // namespace twoends::problems
