// Two optimal players, in memory, on one thread.
#include <fmt/format.h>

#include <twoends/twoends.hpp>

#include "baselines/baselines.hpp"
#include "measure.hpp"
#include "sections.hpp"

namespace twoends::bench {
namespace {

void measure_review() {
  const Row items = row_shapes().front().make(1'000'000);
  Line random_line;
  for (const std::int64_t bit : random_row(items.size(), 0, 1)) {
    random_line.ends.push_back(bit == 0 ? End::left : End::right);
  }
  const Line best = best_line(items).line;
  const auto times = race(20, {[&] { return best_line(items).scores.first; },
                               [&] { return review(items, {}, random_line).best.first; },
                               [&] { return review(items, {}, best).best.first; }});
  report_at_most("Review of 10^6 random moves, time over `best_line`'s",
                 against(times[1], times[0]), times[1] / times[0], 20);
  report_at_most("Review of 10^6 best moves, time over `best_line`'s", against(times[2], times[0]),
                 times[2] / times[0], 20);
}

}  // namespace

void measure_optimal() {
  heading("Both optimal, in memory, one thread");
  for (const RowShape& shape : row_shapes()) {
    const Row items = shape.make(10'000'000);
    const auto times =
        race(15, {[&] { return solve(items).first; }, [&] { return scalar_stack(items); }});
    report_at_least(fmt::format("10^7 items, {}, against the scalar stack", shape.name),
                    against(times[0], times[1]), times[1] / times[0],
                    shape.name == "random" ? 3 : 0.8);
  }
  measure_review();
}

void measure_growth() {
  heading("Both optimal with the line: 2,000,000 items against 200,000");
  for (const Shape game : {Shape::row, Shape::ring}) {
    for (const RowShape& shape : row_shapes()) {
      const Row small = shape.make(200'000);
      const Row large = shape.make(2'000'000);
      const auto times =
          best_times(9, {[&] { return best_line(large, {.shape = game}).scores.first; },
                         [&] { return best_line(small, {.shape = game}).scores.first; }});
      report_at_most(fmt::format("{}, {}", game == Shape::row ? "Row" : "Ring", shape.name),
                     against(times[0], times[1]), times[0] / times[1], 15);
    }
  }
}

}  // namespace twoends::bench
