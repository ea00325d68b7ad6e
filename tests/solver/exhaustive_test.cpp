// Every small game, under every rule, by every method.
#include "solver/greedy/greedy_kernel.hpp"
#include "solver/optimal/fusion.hpp"
#include "support.hpp"

namespace twoends::test {
namespace {

void check_every_row(std::size_t longest, Method method) {
  for_each_row(longest, {-1, 0, 1, 2}, [&](const Row& items) {
    for (const Rules& rules : all_rules()) {
      const Referee referee(items, rules);
      ASSERT_EQ(solve(items, rules, {method}), referee.best()) << describe(items, rules);
      ASSERT_TRUE(referee.accepts(best_line(items, rules, {method})));
    }
  });
}

TEST(EveryRow, FastestMethod) { check_every_row(8, Method::automatic); }

// Short rows go straight to scalar code, so the two tests below put them where a kernel meets them.

TEST(EveryRow, RepeatedUntilTheFusionAndSumKernelsTakeIt) {
  for_each_row(7, {-1, 0, 1, 2}, [](const Row& part) {
    if (part.empty()) return;
    Row items;
    while (items.size() < solver::least_for_vectors)
      items.insert(items.end(), part.begin(), part.end());
    const Solution best = best_line(items);
    ASSERT_TRUE(Referee(items, {}).accepts(best));
    on_every_target([&] {
      ASSERT_EQ(solve(items), best.scores) << describe(items, {});
      ASSERT_EQ(best_line(items), best) << describe(items, {});
    });
  });
}

/// The greedy player's total on every `length` neighbouring items, from one tile.
Row greedy_totals(const Row& items, std::size_t length, End tie) {
  const Row from(items.size() + 1 - length % 2);
  Row to(items.size() + 1 - length);
  Buffer<std::byte> scratch;
  solver::advance_tile({items, length % 2, from, to, tie}, scratch);
  return to;
}

/// Repeats each row of `period` items up to `length`. Gives the kernel each of those as a tile of
/// its own, and then all of them end to end as one wide tile.
void check_kernel(std::size_t period, std::size_t length, const Row& values, End tie) {
  std::vector<Row> rows;
  Row joined;
  Row expected;
  for_each_row(period, values, [&](Row row) {
    if (row.size() != period) return;
    while (row.size() < length) row.push_back(row[row.size() - period]);
    joined.insert(joined.end(), row.begin(), row.end());
    expected.push_back(Referee(row, {.second = Strategy::greedy, .tie = tie}).best().second);
    rows.push_back(row);
  });
  joined.resize(joined.size() + solver::least_striped_width);
  on_every_target([&] {
    const Row together = greedy_totals(joined, length, tie);
    for (std::size_t k = 0; k < rows.size(); ++k) {
      ASSERT_EQ(greedy_totals(rows[k], length, tie), Row{expected[k]}) << k;
      ASSERT_EQ(together[k * length], expected[k]) << k;
    }
  });
}

TEST(EveryRow, InTheGreedyKernel) {
  for (std::size_t length = 2; length <= solver::full_speed_height + 2; ++length) {
    const Row values = length <= 7 ? Row{-1, 0, 1, 2} : Row{-1, 2};
    for (const End tie : {End::left, End::right}) {
      for (const Item scale : {Item{1}, Item{1} << 32}) {  // Both widths of lane.
        Row scaled = values;
        for (Item& value : scaled) value *= scale;
        check_kernel(length <= 14 ? length : 9, length, scaled, tie);
      }
    }
  }
}

TEST(EveryRow, ManyAtOnce) {
  for (std::size_t length = 1; length <= 6; ++length) {
    for (const Rules& rules : all_rules()) {
      Row items;
      std::vector<Scores> expected;
      for_each_row(length, {-1, 0, 1, 2}, [&](const Row& row) {
        if (row.size() != length) return;
        items.insert(items.end(), row.begin(), row.end());
        expected.push_back(Referee(row, rules).best());
      });
      on_every_target([&] { ASSERT_EQ(solve_many(items, length, rules), expected) << length; });
    }
  }
}

TEST(EveryRow, EachChoiceEndsAsItsReviewDoes) {
  for_each_row(5, {-1, 0, 1, 2}, [](const Row& items) {
    for (const Rules& rules : all_rules()) {
      const std::size_t ends = rules.shape == Shape::ring ? items.size() : 2;
      const std::vector<Choice> all = choices(items, rules);
      ASSERT_EQ(all.size(), std::min(items.size(), rules.first == Strategy::greedy ? 1 : ends));
      for (const auto& [move, scores] : all) {
        ASSERT_EQ(scores,
                  review(items, rules, parse_line(to_string(move)), {Method::search}).scores)
            << describe(items, rules);
      }
    }
  });
}

TEST(EveryRow, Table) { check_every_row(6, Method::table); }
TEST(EveryRow, Search) { check_every_row(6, Method::search); }

}  // namespace
}  // namespace twoends::test
