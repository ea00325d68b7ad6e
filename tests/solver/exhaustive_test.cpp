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
template <class Cell>
void check_side_by_side(std::size_t length, const Row& values, End tie) {
  std::vector<Cell> items;
  Row expected;
  for_each_row(length, values, [&](const Row& row) {
    if (row.size() != length) return;
    for (const Item item : row) items.push_back(static_cast<Cell>(item));
    expected.push_back(Referee(row, {.second = Strategy::greedy, .tie = tie}).best().second);
  });
  items.resize(items.size() + solver::least_striped_width);
  const std::vector<Cell> from(items.size() + 1 - length % 2);
  std::vector<Cell> to(items.size() + 1 - length);
  on_every_target([&] {
    Buffer<Cell> scratch;
    solver::advance_tile(solver::Tile<Cell>{items, length % 2, from, to, tie}, scratch);
    for (std::size_t k = 0; k < expected.size(); ++k) ASSERT_EQ(to[k * length], expected[k]) << k;
  });
}

TEST(EveryRow, SideBySideInTheGreedyKernel) {
  for (std::size_t length = 2; length <= solver::full_speed_height + 2; ++length) {
    const Row values = length <= 7 ? Row{-1, 0, 1, 2} : Row{-1, 2};
    for (const End tie : {End::left, End::right}) {
      check_side_by_side<std::int32_t>(length, values, tie);
      check_side_by_side<std::int64_t>(length, values, tie);
    }
  }
}

TEST(EveryRow, Table) { check_every_row(6, Method::table); }
TEST(EveryRow, Search) { check_every_row(6, Method::search); }

}  // namespace
}  // namespace twoends::test
