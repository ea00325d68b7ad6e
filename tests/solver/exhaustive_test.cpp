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

/// Lays all the rows of one length end to end. A tile over them has a cell for each.
void check_side_by_side(std::size_t length, const Row& values, End tie) {
  Row items;
  Row expected;
  for_each_row(length, values, [&](const Row& row) {
    if (row.size() != length) return;
    for (const Item item : row) items.push_back(item);
    expected.push_back(Referee(row, {.second = Strategy::greedy, .tie = tie}).best().second);
  });
  items.resize(items.size() + solver::least_striped_width);
  const Row from(items.size() + 1 - length % 2);
  Row to(items.size() + 1 - length);
  on_every_target([&] {
    Buffer<std::byte> scratch;
    solver::advance_tile(solver::Tile{items, length % 2, from, to, tie}, scratch);
    for (std::size_t k = 0; k < expected.size(); ++k) ASSERT_EQ(to[k * length], expected[k]) << k;
  });
}

TEST(EveryRow, SideBySideInTheGreedyKernel) {
  for (std::size_t length = 2; length <= solver::full_speed_height + 2; ++length) {
    const Row values = length <= 7 ? Row{-1, 0, 1, 2} : Row{-1, 2};
    for (const End tie : {End::left, End::right}) {
      for (const Item scale : {Item{1}, Item{1} << 32}) {  // Both widths of lane.
        Row scaled = values;
        for (Item& value : scaled) value *= scale;
        check_side_by_side(length, scaled, tie);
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
