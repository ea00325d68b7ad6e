// Timing on a noisy machine, the rows that are timed, and the report.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace twoends::bench {

using Row = std::vector<std::int64_t>;

/// Something to time. It returns its answer, so that it cannot be optimised away or be wrong.
using Work = std::function<std::int64_t()>;

/// Runs the works in turn, `rounds` times over, and returns the best seconds of each.
std::vector<double> best_times(int rounds, const std::vector<Work>& works);

/// The same for works that must all give one answer. Throws if they do not. The `yardsticks` run in
/// the same rounds, whatever their answers, and their times come last.
std::vector<double> race(int rounds, const std::vector<Work>& works,
                         const std::vector<Work>& yardsticks = {});

Row random_row(std::size_t length, std::int64_t low, std::int64_t high);

struct RowShape {
  std::string_view name;
  Row (*make)(std::size_t length);
};

/// Random items of up to 10^9 either way come first.
const std::vector<RowShape>& row_shapes();

std::string duration(double seconds);

void heading(std::string_view title);
void report(std::string_view work, std::string_view measured, std::string_view ratio = "",
            std::string_view target = "");

/// Reports `ratio` beside its target, and says if it misses.
void report_at_least(std::string_view work, std::string_view measured, double ratio, double target);
void report_at_most(std::string_view work, std::string_view measured, double ratio, double target);

/// "12 ms against 30 ms"
std::string against(double seconds, double other_seconds);

}  // namespace twoends::bench
