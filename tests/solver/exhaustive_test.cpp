// Every small game, under every rule, by every method.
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

/// Visits each row of up to eight items under each rule, always in the same order.
void for_each_game(const std::function<void(const Row&, const Rules&)>& visit) {
  for_each_row(8, {-1, 0, 1, 2}, [&](const Row& items) {
    for (const Rules& rules : all_rules()) visit(items, rules);
  });
}

TEST(EveryRow, FastPathsEqualTheTableOnEveryTarget) {
  std::vector<Solution> solutions;
  for_each_game([&](const Row& items, const Rules& rules) {
    solutions.push_back(best_line(items, rules));
    ASSERT_TRUE(Referee(items, rules).accepts(solutions.back()));
    ASSERT_EQ(solutions.back().scores, solve(items, rules, {Method::table}));
  });
  on_every_target([&] {
    auto expected = solutions.begin();
    for_each_game([&](const Row& items, const Rules& rules) {
      ASSERT_EQ(solve(items, rules), expected->scores) << describe(items, rules);
      ASSERT_EQ(best_line(items, rules), *expected++) << describe(items, rules);
    });
  });
}

TEST(EveryRow, Table) { check_every_row(6, Method::table); }
TEST(EveryRow, Search) { check_every_row(6, Method::search); }

}  // namespace
}  // namespace twoends::test
