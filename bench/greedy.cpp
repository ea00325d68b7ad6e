// Optimal against greedy, in memory.
#include <fmt/format.h>

#include <future>
#include <twoends/twoends.hpp>

#include "baselines/baselines.hpp"
#include "measure.hpp"
#include "sections.hpp"

namespace twoends::bench {
namespace {

constexpr Rules rules{.second = Strategy::greedy};
constexpr std::size_t length = 150'001;
constexpr double cells = static_cast<double>(length) * length / 4;

/// On a shared host, it takes many rounds to meet a moment when both cores are free.
constexpr int rounds = 11;

/// A compare, two additions (one of them masked) and a minimum.
constexpr double operations_for_a_cell = 4;

/// Two solves that share nothing show how much of a second core the machine really gives.
std::int64_t solve_twice_at_once(const Row& items) {
  const auto other = std::async(std::launch::async, [&] { return solve(items, rules); });
  return solve(items, rules).first;
}

template <class Cell>
void measure_lanes(std::int64_t largest_item) {
  heading(fmt::format("Against greedy, 150,001 items, {}-bit lanes", 8 * sizeof(Cell)));
  const Row items = random_row(length, 1, largest_item);
  std::vector<Work> works{[&] { return solve(items, rules).first; },
                          [&] { return rolling_rows<Cell>(items); },
                          [&] { return solve(items, rules, {.threads = 2}).first; },
                          [&] { return best_line(items, rules).scores.first; },
                          [&] { return solve_twice_at_once(items); }};
  // The core's speed drifts, so its limit is only comparable if it is timed in the same rounds.
  double bytes_added = 0;
  const Work adding = [&] {
    bytes_added = add_vectors();
    return 0;
  };
  const auto times = race(rounds, works, {adding});
  const double one = times[0];
  const double limit = bytes_added / times.back() / sizeof(Cell) / operations_for_a_cell;

  report_at_least("One thread, against the rolling rows", against(one, times[1]), times[1] / one,
                  5);
  report_at_least(
      "Share of the core's arithmetic limit",
      fmt::format("{:.1f} of {:.1f} × 10^9 cells a second", cells / one / 1e9, limit / 1e9),
      cells / one / limit, 0.75);
  report_at_least("Two threads, against one", against(times[2], one), one / times[2], 1.7);
  report("The machine's ceiling: two separate solves at once", against(times[4], 2 * one),
         fmt::format("{:.2f}", 2 * one / times[4]));
  report_at_most("With the line, time over the score's", against(times[3], one), times[3] / one,
                 1.3);
}

void measure_large_totals() {
  const Row small = random_row(length, 1, 1000);
  const Row large = random_row(length, 1, 1'000'000);
  const auto times = best_times(rounds, {[&] { return solve(large, rules).first; },
                                         [&] { return solve(small, rules).first; }});
  report_at_most("Items of up to 10^6, time over that for up to 1,000", against(times[0], times[1]),
                 times[0] / times[1], 1.25);
}

}  // namespace

void measure_greedy() {
  measure_lanes<std::int32_t>(10'000);
  measure_large_totals();
  measure_lanes<std::int64_t>(1'000'000'000);
}

}  // namespace twoends::bench
