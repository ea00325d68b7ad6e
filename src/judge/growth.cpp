#include "judge/growth.hpp"

namespace twoends::judge {

std::optional<ExponentialGrowth> measure_growth(const Row& row, Examiner& examiner,
                                                Generator& generator) {
  constexpr double most_seconds = 1;
  constexpr double least_seconds = 0.005;  // Less than this is lost in the time of starting.
  constexpr std::size_t longest = 80;
  // Two more items double an exponential time at least. At these lengths, a cubic one gains less.
  constexpr double least_ratio = 1.6;

  const Constraints constraints = examiner.problem().for_generating();
  const auto finishes = [&](Row piece, double& seconds) {
    const Run run = examiner.attempt({std::move(piece)}, "how its time grows", most_seconds).run;
    seconds = run.seconds;
    return run.succeeded();
  };
  std::vector<Timing> timings;
  double start_up = most_seconds;
  bool too_slow = false;
  for (std::size_t length = 8 + row.size() % 2;
       !too_slow && length <= std::min(row.size(), longest); length += 2) {
    const Items middle = Items(row).subspan((row.size() - length) / 2, length);
    Row piece = constraints.repair({middle.begin(), middle.end()});
    if (constraints.violation(piece)) continue;
    Timing timing{0, length};
    too_slow = !finishes(std::move(piece), timing.seconds);
    if (!too_slow) timings.push_back(timing);
    start_up = std::min(start_up, timing.seconds);
  }
  if (!too_slow || timings.size() < 3) return std::nullopt;

  ExponentialGrowth growth{{timings.end()[-3], timings.end()[-2], timings.end()[-1]}};
  double least = least_seconds;
  for (const Timing& step : growth.steps) {
    if (step.seconds - start_up < least) return std::nullopt;
    least = least_ratio * (step.seconds - start_up);
  }
  double ignored = 0;
  growth.on_any_row = !finishes(generator.spread_row(row.size()), ignored);
  return growth;
}

}  // namespace twoends::judge
