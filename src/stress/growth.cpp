#include "stress/growth.hpp"

namespace twoends::stress {
namespace {

bool is_exponential(const ExponentialGrowth& growth, double start_up) {
  // Two more items double an exponential time at least. At these lengths, a cubic one gains less.
  constexpr double least_ratio = 1.6;
  double least = 0.005;  // Less than this is lost in the time of starting.
  for (const Timing& step : growth.steps) {
    if (step.seconds - start_up < least) return false;
    least = least_ratio * (step.seconds - start_up);
  }
  return true;
}

}  // namespace

std::optional<ExponentialGrowth> measure_growth(const Row& row, Judge& judge,
                                                Generator& generator) {
  constexpr double most_seconds = 1;
  constexpr std::size_t longest = 80;
  constexpr int most_timings = 3;

  const Constraints constraints = judge.problem().for_generating();
  const auto piece_of = [&](std::size_t length) {
    const Items middle = Items(row).subspan((row.size() - length) / 2, length);
    return constraints.repair({middle.begin(), middle.end()});
  };
  const auto run_on = [&](Row piece) {
    return judge.run({std::move(piece)}, "how its time grows", most_seconds).run;
  };
  std::vector<Timing> timings;
  double start_up = most_seconds;
  bool too_slow = false;
  for (std::size_t length = 8 + row.size() % 2;
       !too_slow && length <= std::min(row.size(), longest); length += 2) {
    Row piece = piece_of(length);
    if (constraints.violation(piece)) continue;
    const RunResult run = run_on(std::move(piece));
    too_slow = !run.succeeded();
    if (!too_slow) timings.push_back({run.seconds, length});
    start_up = std::min(start_up, run.seconds);
  }
  if (!too_slow || timings.size() < 3) return std::nullopt;

  ExponentialGrowth growth{{timings.end()[-3], timings.end()[-2], timings.end()[-1]}};
  // A busy machine only adds time, so the least of several timings is the truest. But an
  // exponential first step is too short for a delay to bring it near the limit.
  for (int made = 1; !is_exponential(growth, start_up); ++made) {
    if (made == most_timings || growth.steps[0].seconds > most_seconds / 2) return std::nullopt;
    for (Timing& step : growth.steps)
      step.seconds = std::min(step.seconds, run_on(piece_of(step.items)).seconds);
  }
  growth.on_any_row = !run_on(generator.spread_row(row.size())).succeeded();
  return growth;
}

}  // namespace twoends::stress
