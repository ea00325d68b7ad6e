// Games of the sizes that people have, in memory, on one thread.
#include <fmt/format.h>

#include <twoends/twoends.hpp>

#include "baselines/baselines.hpp"
#include "measure.hpp"
#include "sections.hpp"

namespace twoends::bench {
namespace {

constexpr Rules against_greedy{.second = Strategy::greedy};

/// Work that sums the first scores of the games of one length in `items`.
template <class Solve>
Work each_game(const Row& items, std::size_t length, Solve first_score) {
  return [&items, length, first_score] {
    std::int64_t sum = 0;
    for (std::size_t start = 0; start < items.size(); start += length)
      sum += first_score(Items(items).subspan(start, length));
    return sum;
  };
}

void measure_many(const Rules& rules, std::string_view name) {
  const Row items = random_row(20'000'000, 0, 10'000'000);
  const Work together = [&] {
    std::int64_t sum = 0;
    for (const Scores& scores : solve_many(items, 20, rules)) sum += scores.first;
    return sum;
  };
  const auto times = race(
      9, {together, each_game(items, 20, [&](Items game) { return solve(game, rules).first; })});
  report_at_least(fmt::format("`solve_many` on 10^6 games of 20 items, {}, against `solve`", name),
                  against(times[0], times[1]), times[1] / times[0], 4);
}

}  // namespace

void measure_short_games() {
  heading("Short games, in memory, one thread");
  measure_many({}, "both optimal");
  measure_many(against_greedy, "second greedy");
  for (const std::size_t length : {10U, 20U, 100U, 300U, 1000U}) {
    const Row items = random_row(length * 1000, 1, 10'000);
    const auto times = race(
        31, {each_game(items, length, [](Items game) { return solve(game, against_greedy).first; }),
             each_game(items, length, rolling_rows<std::int32_t>)});
    report_at_least(
        fmt::format("1,000 games of {} items against greedy, against the rolling rows", length),
        against(times[0], times[1]), times[1] / times[0], 1);
  }
}

}  // namespace twoends::bench
