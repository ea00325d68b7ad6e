// A match in progress, and reading a line from the items taken.
#include <map>
#include <set>

#include "play/infer_line.hpp"
#include "play/match.hpp"
#include "support.hpp"

namespace twoends::test {
namespace {

void play_at_random(const Row& items, const Rules& rules, Player person, Random& random) {
  play::Match match(items, rules, person);
  EXPECT_FALSE(match.undo());
  while (!match.position().over()) {
    const Line before = match.line();
    for (const play::Hint& hint : match.hints()) {
      match.play(hint.move);
      const Review so_far = match.review();
      EXPECT_EQ(so_far.scores, hint.outcome);
      EXPECT_EQ(so_far.moves[before.size()].loss == 0, hint.best);
      ASSERT_TRUE(match.undo());
      ASSERT_EQ(match.line(), before);
    }
    const std::vector<Move> choices = match.position().choices();
    match.play(choices[random() % choices.size()]);
  }
  for (const ReviewedMove& made : match.review().moves) {
    EXPECT_TRUE(made.player == person || made.loss == 0);
  }
}

TEST(Match, HintsComeTrueUndoRestoresAndTheSolverNeverSlips) {
  Random random(40);
  for (const Rules& rules : all_rules()) {
    for (const Player person : {Player::first, Player::second}) {
      if (strategy_of(person, rules) == Strategy::greedy) continue;
      for (std::size_t length = 0; length < 12; ++length) {
        play_at_random(random_row(random, length, -3, 9), rules, person, random);
      }
    }
  }
}

void check_best_ends(const Row& items, Shape shape) {
  const solver::BestEnds ends(items, shape);
  Row row = items;
  if (shape == Shape::ring) row.insert(row.end(), items.begin(), items.end());
  for (std::size_t start = 0; start < items.size(); ++start) {
    for (std::size_t length = 1; length <= std::min(items.size(), row.size() - start); ++length) {
      ASSERT_EQ(ends.at(start, length), best_line(Items(row).subspan(start, length)).line.ends[0])
          << describe(items, {.shape = shape}) << ", " << length << " from " << start;
    }
  }
}

TEST(BestEnds, AreThoseOfTheBestLine) {
  for_each_row(7, {-1, 0, 1, 2}, [](const Row& items) { check_best_ends(items, Shape::row); });
  Random random(41);
  for (const Row& items : shaped_rows(random, 90)) {
    for (const Shape shape : {Shape::row, Shape::ring}) check_best_ends(items, shape);
  }
}

TEST(Match, AnIllegalMoveChangesNothing) {
  const Row items{1, 2, 3};
  play::Match match(items, {.shape = Shape::ring}, Player::first);
  EXPECT_THROW(match.play(End::left), Error);
  EXPECT_THROW(match.play(Move::open(3)), Error);
  EXPECT_EQ(match.line(), Line{});
}

/// The items taken, and all that a review says about them: the losses and the final score.
std::pair<Row, Row> story_of(const Review& result) {
  std::pair<Row, Row> story{{}, {result.scores.first}};
  for (const ReviewedMove& made : result.moves) {
    story.first.push_back(made.item);
    story.second.push_back(made.loss);
  }
  return story;
}

TEST(InferLine, IsAmbiguousExactlyWhenTheReadingsReviewDifferently) {
  for_each_row(6, {0, 1, 3}, [](const Row& items) {
    for (const Rules& rules : all_rules()) {
      std::map<Row, std::set<Row>> readings;
      for_each_line(items, rules, [&](const Line& line) {
        const auto [taken, verdict] = story_of(review(items, rules, line));
        readings[taken].insert(verdict);
      });
      for (const auto& reading : readings) {
        const auto resolve = [&] { return play::infer_line(items, rules, reading.first); };
        if (reading.second.size() > 1) {
          ASSERT_TRUE(fails_with(ErrorCode::illegal_move, "is ambiguous", resolve))
              << describe(items, rules);
        } else {
          ASSERT_EQ(story_of(review(items, rules, resolve())),
                    std::pair(reading.first, *reading.second.begin()));
        }
      }
    }
  });
}

TEST(InferLine, ErrorsNameTheMove) {
  const std::vector<std::tuple<Rules, Row, std::string>> cases{
      {{}, {4, 7}, "move 2 cannot take 7: the ends are 2 and 2"},
      {{}, {4, 2}, "move 2 is ambiguous"},
      {{}, {4, 2, 9, 1, 2, 2}, "move 6 cannot take 2: no item is left"},
      {{.first = Strategy::greedy}, {2}, "move 1 cannot take 2: the greedy player would take 4"},
      {{.shape = Shape::ring}, {5}, "move 1 cannot take 5: the ring has no such item"},
  };
  for (const auto& one : cases) {
    EXPECT_TRUE(fails_with(ErrorCode::illegal_move, std::get<2>(one), [&] {
      return play::infer_line(Row{4, 2, 9, 1, 2}, std::get<0>(one), std::get<1>(one));
    }));
  }
}

TEST(InferLine, LongRunsOfEqualItemsEndQuickly) {
  Row items(50'000, 1);
  EXPECT_EQ(play::infer_line(items, {}, items).size(), items.size());
  items[25'000] = 2;
  EXPECT_TRUE(fails_with(ErrorCode::illegal_move, "too many readings",
                         [&] { return play::infer_line(items, {}, Row(20'000, 1)); }));
}

}  // namespace
}  // namespace twoends::test
