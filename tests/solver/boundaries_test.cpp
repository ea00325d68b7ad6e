// Seeded games whose sizes straddle each boundary in the fast solvers, on every vector target.
#include <algorithm>
#include <limits>

#include "solver/greedy/layer_sweep.hpp"
#include "solver/many/lanes_kernel.hpp"
#include "solver/optimal/fusion.hpp"
#include "support.hpp"

namespace twoends::test {
namespace {

constexpr std::int64_t int32_max = std::numeric_limits<std::int32_t>::max();
constexpr std::int64_t sum_limit = 1'000'000'000'000'000'000;

void check(const Row& items, const Rules& rules) {
  const Solution solution = best_line(items, rules);
  ASSERT_TRUE(Referee(items, rules).accepts(solution));
  ASSERT_EQ(solve(items, rules, {Method::table}), solution.scores);
  on_every_target([&] {
    ASSERT_EQ(solve(items, rules), solution.scores) << describe(items, rules);
    ASSERT_EQ(best_line(items, rules), solution) << describe(items, rules);
  });
}

TEST(Boundaries, EveryLengthAcrossTheVectorWidths) {
  Random random(1);
  for (std::size_t length = 9; length <= 100; ++length) {
    for (const Rules& rules : all_rules()) {
      check(random_row(random, length, -2, 2), rules);
      check(random_row(random, length, -1'000'000'000, 1'000'000'000), rules);
    }
  }
}

TEST(Boundaries, FusionChunks) {
  Random random(2);
  constexpr std::size_t chunk = solver::fusion_chunk;
  for (const std::size_t length :
       {chunk - 1, chunk, chunk + 1, chunk + 63, chunk + 64, 2 * chunk + 1}) {
    for (const Row& items : shaped_rows(random, length)) check(items, {});
  }
}

TEST(Boundaries, RingsOfEveryShape) {
  Random random(3);
  for (const std::size_t length : {15U, 16U, 17U, 63U, 64U, 65U, 255U, 256U, 600U}) {
    for (const Row& items : shaped_rows(random, length)) check(items, {.shape = Shape::ring});
  }
}

// Stripes start at 512 cells. Checkpoints change their spacing at 32, and at each multiple of 384.
TEST(Boundaries, GreedyStripesAndCheckpoints) {
  Random random(4);
  for (const std::size_t middle : {33U, 288U, 385U, 512U, 577U, 769U}) {
    for (std::size_t length = middle - 2; length <= middle + 2; ++length) {
      for (const Rules& rules : all_rules()) {
        if (rules.first == rules.second) continue;
        const std::int64_t scale = random() % 2 == 0 ? 1 : int32_max;
        Row items = random_row(random, length, -3, 6);
        for (std::int64_t& item : items) item *= scale;
        check(items, rules);
      }
    }
  }
}

TEST(Boundaries, SumsAroundThirtyTwoBitsAndAtTheLimit) {
  Random random(5);
  for (const std::int64_t magnitude : {int32_max - 1, int32_max, int32_max + 1, sum_limit}) {
    for (const std::size_t length : {1U, 2U, 3U, 12U, 70U, 301U}) {
      for (const int signs : {1, -1, 0}) {
        const Row items = row_of_magnitude(random, length, magnitude, signs);
        for (const Rules& rules : all_rules()) check(items, rules);
      }
    }
    // One player takes the whole sum.
    for (const std::int64_t item : {magnitude, -magnitude}) {
      Row items(520);
      items[1] = item;
      for (const Rules& rules : all_rules()) check(items, rules);
    }
  }
}

/// The stack as it is usually written, on values. It stands in for the table on long rows.
std::int64_t plain_fusion_margin(Row::const_iterator item, Row::const_iterator end) {
  Row stack;
  for (; item != end; ++item) {
    std::int64_t z = *item;
    for (; stack.size() >= 2 && stack.back() >= z && stack.back() >= stack.end()[-2];
         stack.resize(stack.size() - 2)) {
      z += stack.end()[-2] - stack.back();
    }
    stack.push_back(z);
  }
  std::sort(stack.begin(), stack.end());
  std::int64_t margin = 0;
  for (const std::int64_t block : stack) margin = block - margin;
  return margin;
}

// Long enough to skip the vector passes and take them up again, and to outgrow the heap.
TEST(Boundaries, LongRowsBetweenOptimalPlayers) {
  Random random(6);
  for (const Row& items : shaped_rows(random, 300'001)) {
    const Solution solution = best_line(items);
    ASSERT_EQ(solution.scores.margin(), plain_fusion_margin(items.begin(), items.end()));
    auto left = items.begin();
    auto right = items.end();
    std::int64_t to_come = solution.scores.margin();
    for (const End end : solution.line.ends) {
      to_come = (end == End::left ? *left++ : *--right) - to_come;
      if ((right - left) % 50'000 == 0) {
        ASSERT_EQ(to_come, plain_fusion_margin(left, right));
      }
    }
    ASSERT_EQ(left, right);
    on_every_target([&] {
      ASSERT_EQ(solve(items), solution.scores);
      ASSERT_EQ(best_line(items), solution);
    });
  }
}

/// One band of a layer too wide for one tile, against the recurrence as it is written.
void check_band(std::size_t width, std::size_t height, End tie, unsigned threads, Item scale) {
  Random random(width);
  Row items = random_row(random, width, -1, 3);
  for (Item& item : items) item *= scale;
  constexpr Item base = Item{1} << 50;
  const Row start = random_row(random, width, base - 3 * scale, base + 3 * scale);
  Row expected = start;
  for (std::size_t length = 1; length <= height; length += 2) {
    for (std::size_t i = 0; i + length < width; ++i) {
      const std::int64_t left = items[i];
      const std::int64_t right = items[i + length];
      const bool takes_left = left == right ? tie == End::left : left > right;
      expected[i] = takes_left ? expected[i + 1] + left : expected[i] + right;
    }
    for (std::size_t i = 0; i + 1 < width; ++i)
      expected[i] = std::min(expected[i], expected[i + 1]);
  }
  expected.resize(width - height);

  on_every_target([&] {
    solver::Layer layer{.length = 1, .cells = start};
    solver::LayerSweep({items, {.tie = tie}, threads}, 1).advance(layer, height);
    ASSERT_EQ(layer.cells, expected) << width << " by " << height;
  });
}

TEST(Boundaries, ManyGamesOfEachLengthAndSize) {
  Random random(5);
  for (std::size_t length = 1; length <= solver::longest_in_lanes + 2; ++length) {
    const auto count = static_cast<Item>(length);
    for (const Item most :
         {Item{3}, INT32_MAX / count, INT32_MAX / count + 1, 1'000'000'000'000'000'000 / count}) {
      Row items = random_row(random, 37 * length, -most, most);
      std::fill_n(items.begin(), length, most);
      const Rules rules = all_rules()[random() % all_rules().size()];
      std::vector<Scores> expected;
      for (std::size_t game = 0; game < 37; ++game) {
        expected.push_back(
            solve(std::span(items).subspan(game * length, length), rules, {Method::table}));
      }
      on_every_target([&] { ASSERT_EQ(solve_many(items, length, rules), expected) << length; });
    }
  }
  const Row items = random_row(random, 2'000'000, -9, 9);
  EXPECT_EQ(solve_many(items, 20, {}, {.threads = 3}), solve_many(items, 20));
  EXPECT_THROW(
      (void)solve_many(items, 20, {}, {.progress = [](double done) { return done < 0.5; }}), Error);
  EXPECT_THROW((void)solve_many(items, 3), Error);
  EXPECT_THROW((void)solve_many(items, 0), Error);
  for (const Shape shape : {Shape::row, Shape::ring}) {
    EXPECT_TRUE(fails_with(ErrorCode::limit_exceeded, "the game at index 1,", [&] {
      return solve_many(Row{1, 2, INT64_MIN, 1, 3, 4}, 2, {.shape = shape});
    }));
  }
  EXPECT_TRUE(solve_many({}, 0).empty());
}

TEST(Boundaries, ShortGamesAgainstGreedy) {
  Random random(6);
  for (std::size_t length = 9; length < solver::least_striped_width + 40;
       length += 1 + length / 40) {
    for (const Item most : {Item{2}, Item{1} << 40}) {
      const Row items = random_row(random, length, -most, most);
      const Rules rules{.second = Strategy::greedy,
                        .tie = length % 3 == 0 ? End::left : End::right};
      const Scores expected = solve(items, rules, {Method::table});
      on_every_target([&] { ASSERT_EQ(solve(items, rules), expected) << length; });
    }
  }
}

TEST(Boundaries, Tiles) {
  for (const std::size_t cell_bytes : {4U, 8U}) {
    const std::size_t tile = solver::tile_bytes / cell_bytes;
    const Item scale = cell_bytes == 4 ? 1 : Item{1} << 32;
    for (const std::size_t width : {tile - 1, tile, tile + 1, 2 * tile, 2 * tile + 1}) {
      check_band(width, 50, End::left, 1, scale);
      check_band(width, 22, End::right, 1, scale);
      check_band(width, 410, End::right, 3, scale);
    }
  }
}

TEST(Boundaries, TilesThatNearlyFit32Bits) {
  for (Item scale = 1 << 18; scale < Item{1} << 31; scale += scale / 3) {
    for (const std::size_t width : {100U, 700U}) check_band(width, 48, End::left, 1, scale);
  }
}

}  // namespace
}  // namespace twoends::test
