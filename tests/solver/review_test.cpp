// twoends::review against the referee's table.
#include "support.hpp"

namespace twoends::test {
namespace {

constexpr Strategy greedy = Strategy::greedy;

Row losses_of(const Review& result) {
  Row losses;
  for (const ReviewedMove& move : result.moves) losses.push_back(move.loss);
  return losses;
}

/// The first `count` moves of a line, and then `last`.
Line with_move(Line line, std::size_t count, Move last) {
  if (last.opening()) return {.opening = last.opening()};
  line.ends.resize(count - (line.opening ? 1 : 0));
  line.ends.push_back(last.end().value_or(End::left));
  return line;
}

void check(const Referee& referee, const Line& line, const Review& result) {
  const Referee::Replay given = referee.replay(line);
  ASSERT_EQ(losses_of(result), given.losses);
  ASSERT_EQ(result.best, referee.best());

  Scores taken;
  for (std::size_t k = 0; k < line.size(); ++k) {
    const ReviewedMove& made = result.moves[k];
    ASSERT_EQ(made.move, line[k]);
    (made.player == Player::first ? taken.first : taken.second) += made.item;
    ASSERT_EQ(made.better.has_value(), made.loss > 0);
    if (made.better) {
      ASSERT_EQ(referee.replay(with_move(line, k, *made.better)).losses.back(), 0);
    }
  }
  ASSERT_EQ(taken, given.scores);

  const Referee::Replay whole =
      referee.replay(parse_line(to_string(line) + to_string(result.continuation)));
  ASSERT_TRUE(whole.legal);
  ASSERT_EQ(result.scores, whole.scores);
  Row losses = given.losses;
  losses.resize(line.size() + result.continuation.size());
  ASSERT_EQ(whole.losses, losses);
}

void check_every_line(std::size_t longest, Method method) {
  for_each_row(longest, {-1, 0, 2}, [&](const Row& items) {
    for (const Rules& rules : all_rules()) {
      const Referee referee(items, rules);
      for_each_line(items, rules, [&](const Line& line) {
        const Review result = review(items, rules, line, {method});
        ASSERT_EQ(line.size() + result.continuation.size(), items.size());
        ASSERT_NO_FATAL_FAILURE(check(referee, line, result))
            << describe(items, rules) << " --line " << to_string(line);
      });
    }
  });
}

TEST(Review, KnownLosses) {
  const std::vector<std::tuple<Row, Rules, std::string, Row>> reviews{
      {{0, 0, 7, 6, 5, 6, 1}, {}, "RRLL", {0, 0, 5, 6}},
      {{0, 0, 7, 6, 5, 6, 1}, {}, "RRRL", {0, 0, 0, 0}},
      {{3, 9, 1, 2}, {}, "L", {6}},
      {{1, 2, 100, 4, 3, 5, 6}, {.second = greedy}, "RRRRRRL", {0, 0, 0, 0, 0, 0, 0}},
      {{2, 8, 1, 10, 9}, {.second = greedy, .shape = Shape::ring}, "3", {5}},
  };
  for (const auto& [items, rules, line, losses] : reviews) {
    EXPECT_EQ(losses_of(review(items, rules, parse_line(line))), losses) << describe(items, rules);
  }
}

TEST(Review, EveryLineOfEverySmallGame) { check_every_line(6, Method::automatic); }
TEST(Review, EveryLineByTable) { check_every_line(4, Method::table); }
TEST(Review, EveryLineBySearch) { check_every_line(4, Method::search); }

TEST(Review, RandomLinesOfLongerGames) {
  Random random(12);
  for (const std::size_t length : {33U, 70U, 401U}) {
    std::vector<Row> rows = shaped_rows(random, length);
    rows.push_back(row_of_magnitude(random, length, 1'000'000'000'000'000'000, 0));
    for (const Row& items : rows) {
      for (const Rules& rules : all_rules()) {
        const Referee referee(items, rules);
        for (const std::size_t moves : {length, random() % length}) {
          const Line line = random_line(random, items, rules, moves);
          ASSERT_NO_FATAL_FAILURE(check(referee, line, review(items, rules, line)))
              << describe(items, rules) << " --line " << to_string(line);
        }
      }
    }
  }
}

TEST(Review, IllegalMovesAreNamed) {
  const Rules ring{.shape = Shape::ring};
  const std::vector<std::tuple<Rules, std::string, std::string>> lines{
      {{}, "LLLLR", "move 5 (R) is one too many"},
      {{}, "1L", "move 1 (1) must be L or R"},
      {ring, "L", "move 1 (L) must open the ring"},
      {ring, "4", "move 1 (4) must open the ring with an index from 0 to 3"},
      {ring, "4000000000", "move 1 (4000000000)"},
      {{.second = greedy}, "LR", "move 2 (R) takes 2, but the greedy player would play L"},
      {{.first = greedy}, "L", "by the tie rule"},
      {{.first = greedy, .shape = Shape::ring}, "0", "would play 1 and take 9"},
  };
  for (const auto& line : lines) {
    EXPECT_TRUE(fails_with(ErrorCode::illegal_move, std::get<2>(line), [&] {
      return review({2, 9, 1, 2}, std::get<0>(line), parse_line(std::get<1>(line)));
    }));
  }
}

}  // namespace
}  // namespace twoends::test
