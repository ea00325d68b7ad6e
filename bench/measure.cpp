#include "measure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <limits>
#include <optional>
#include <random>
#include <stdexcept>

namespace twoends::bench {
namespace {

/// `item(i, n, noise)` is item i of n, where the noise is from 0 to 15.
template <class ItemAt>
Row shaped(std::size_t length, const ItemAt& item) {
  Row row = random_row(length, 0, 15);
  std::int64_t index = 0;
  for (std::int64_t& noise : row) noise = item(index++, static_cast<std::int64_t>(length), noise);
  return row;
}

}  // namespace

std::vector<double> best_times(int rounds, const std::vector<Work>& works) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> best(works.size(), std::numeric_limits<double>::infinity());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < works.size(); ++i) {
      const Clock::time_point start = Clock::now();
      works[i]();
      best[i] = std::min(best[i], std::chrono::duration<double>(Clock::now() - start).count());
    }
  }
  return best;
}

std::vector<double> race(int rounds, const std::vector<Work>& works,
                         const std::vector<Work>& yardsticks) {
  std::optional<std::int64_t> agreed;
  std::vector<Work> checked;
  checked.reserve(works.size() + yardsticks.size());
  for (const Work& work : works) {
    checked.emplace_back([&] {
      const std::int64_t answer = work();
      if (agreed.value_or(answer) != answer) throw std::runtime_error("the solvers disagree");
      agreed = answer;
      return answer;
    });
  }
  checked.insert(checked.end(), yardsticks.begin(), yardsticks.end());
  return best_times(rounds, checked);
}

Row random_row(std::size_t length, std::int64_t low, std::int64_t high) {
  std::mt19937_64 random(length);
  std::uniform_int_distribution item(low, high);
  Row row(length);
  std::generate(row.begin(), row.end(), [&] { return item(random); });
  return row;
}

const std::vector<RowShape>& row_shapes() {
  static const std::vector<RowShape> shapes{
      {"random",
       [](std::size_t length) { return random_row(length, -1'000'000'000, 1'000'000'000); }},
      {"sorted",
       [](std::size_t length) { return shaped(length, [](auto i, auto, auto) { return i; }); }},
      {"equal", [](std::size_t length) { return Row(length, 7); }},
      {"valley",
       [](std::size_t length) {
         return shaped(length, [](auto i, auto n, auto) { return std::abs(i - n / 2); });
       }},
      {"noisy valley",
       [](std::size_t length) {
         return shaped(length,
                       [](auto i, auto n, auto noise) { return std::abs(i - n / 2) + noise; });
       }},
      {"sawtooth",
       [](std::size_t length) {
         return shaped(length, [](auto i, auto, auto) { return i % 1000; });
       }},
  };
  return shapes;
}

std::string duration(double seconds) {
  return seconds < 1 ? fmt::format("{:.3g} ms", 1000 * seconds) : fmt::format("{:.2f} s", seconds);
}

std::string against(double seconds, double other_seconds) {
  return duration(seconds) + " against " + duration(other_seconds);
}

void heading(std::string_view title) {
  fmt::print("\n### {}\n\n| Work | Measured | Ratio | Target |\n|---|---|---|---|\n", title);
}

void report(std::string_view work, std::string_view measured, std::string_view ratio,
            std::string_view target) {
  fmt::print("| {} | {} | {} | {} |\n", work, measured, ratio, target);
  std::fflush(stdout);
}

void report_at_least(std::string_view work, std::string_view measured, double ratio,
                     double target) {
  report(work, measured, fmt::format("{:.2f}", ratio),
         fmt::format("≥ {}{}", target, ratio >= target ? "" : ", missed"));
}

void report_at_most(std::string_view work, std::string_view measured, double ratio, double target) {
  report(work, measured, fmt::format("{:.2f}", ratio),
         fmt::format("≤ {}{}", target, ratio <= target ? "" : ", missed"));
}

}  // namespace twoends::bench
