#include "stress/schedule.hpp"

#include <algorithm>
#include <tuple>

namespace twoends::stress {
namespace {

constexpr std::size_t round_size = 200;
constexpr double seconds_for_long_rows = 4;

/// Starting Python or Java takes far longer than a short game.
constexpr std::size_t most_rows_in_a_run = 10;
constexpr std::size_t longest_shared = 12;

}  // namespace

void Schedule::plan_round() {
  const std::size_t count = std::min(unplanned_, round_size);
  round_.assign(required_.begin(), required_.end());
  required_.clear();
  while (round_.size() < count) {
    const std::size_t length = generator_.any_length();
    round_.push_back({"", length, [this, length] { return generator_.random_row(length); }});
  }
  const auto order = [&](const PlannedRow& one) {
    const bool is_long = one.length > generator_.longest_short();
    return std::tuple(is_long, is_long && one.role != PlannedRow::Role::memo, one.length);
  };
  std::stable_sort(round_.begin(), round_.end(),
                   [&](const PlannedRow& a, const PlannedRow& b) { return order(a) < order(b); });
  round_.resize(count);
  unplanned_ -= count;
  seconds_left_ = seconds_for_long_rows;
}

Test Schedule::next() {
  if (round_.empty()) plan_round();
  Test test;
  for (; !round_.empty() && test.size() < (shared_ ? most_rows_in_a_run : 1); round_.pop_front()) {
    PlannedRow& one = round_.front();
    if (seconds_left_ <= 0 && one.role == PlannedRow::Role::edge &&
        one.length > generator_.longest_short()) {
      const Row row = generator_.short_row();
      one = {"", row.size(), [row] { return Row(row); }};
    }
    if (!test.empty() && std::max(one.length, test[0].size()) > longest_shared) break;
    test.push_back(one.make());
  }
  return test;
}

void Schedule::record(const Test& test, double seconds) {
  if (test[0].size() > generator_.longest_short()) seconds_left_ -= seconds;
}

}  // namespace twoends::stress
