// The order in which a stress search tries its inputs.
#pragma once

#include <deque>

#include "problems/generator.hpp"

namespace twoends::stress {

using problems::Generator;
using problems::PlannedRow;
using problems::Test;

/// Short rows come first, then those that need a memo, and then the others from short to long.
/// Once the long ones have used their time, short ones replace all but the few that a pass needs.
class Schedule {
 public:
  /// `runs` inputs in all. With `shared`, several short ones go in one run.
  Schedule(Generator& generator, std::size_t runs, bool shared)
      : generator_(generator), unplanned_(runs), shared_(shared) {}

  /// The rows for the next run, or none at the end.
  Test next();

  /// Records how long those rows took.
  void record(const Test& test, double seconds);

 private:
  void plan_round();

  Generator& generator_;
  std::vector<PlannedRow> required_ = generator_.required_rows();
  std::deque<PlannedRow> round_;
  std::size_t unplanned_;
  bool shared_;
  double seconds_left_ = 0;
};

}  // namespace twoends::stress
