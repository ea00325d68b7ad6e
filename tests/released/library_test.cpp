// A program written against release 1.0, which uses every public name. It must compile and pass,
// unchanged, in every later release.
#include <gtest/gtest.h>

#include <twoends/error.hpp>
#include <twoends/game.hpp>
#include <twoends/line.hpp>
#include <twoends/review.hpp>
#include <twoends/solve.hpp>
#include <twoends/twoends.hpp>

namespace twoends {
namespace {

template <class... Enums>
constexpr bool count_from_zero(Enums... values) {
  int next = 0;
  return ((static_cast<int>(values) == next++) && ...);
}

static_assert(count_from_zero(Strategy::optimal, Strategy::greedy));
static_assert(count_from_zero(Shape::row, Shape::ring));
static_assert(count_from_zero(End::left, End::right));
static_assert(count_from_zero(Player::first, Player::second));
static_assert(count_from_zero(Winner::first, Winner::second, Winner::draw));
static_assert(count_from_zero(Method::automatic, Method::table, Method::search));
static_assert(count_from_zero(ErrorCode::invalid_argument, ErrorCode::limit_exceeded,
                              ErrorCode::illegal_move, ErrorCode::cancelled));

static_assert(Rules{} == Rules{Strategy::optimal, Strategy::optimal, End::right, Shape::row});
static_assert(Scores{} == Scores{.first = 0, .second = 0});
static_assert(Scores{3, 5}.margin() == -2 && Scores{3, 5}.winner() == Winner::second);
static_assert(Move() == End::left && Move(End::right).end() == End::right && !Move().opening());
static_assert(std::is_base_of_v<std::runtime_error, Error>);

constexpr Rules on_a_ring{
    .first = Strategy::optimal, .second = Strategy::greedy, .tie = End::left, .shape = Shape::ring};

template <class Call>
std::optional<ErrorCode> code_of(const Call& call) {
  try {
    static_cast<void>(call());
  } catch (const Error& error) {
    return error.code();
  }
  return std::nullopt;
}

TEST(Released, Solving) {
  const std::vector<std::int64_t> items{2, 8, 1, 10, 9};
  const Options options{
      .method = Method::table, .threads = 0, .progress = [](double done) { return done <= 1; }};
  EXPECT_EQ(solve(std::span(items), on_a_ring, options), (Scores{18, 12}));
  EXPECT_EQ(solve({2, 8, 1, 10, 9}, on_a_ring, {Method::search, 2}), (Scores{18, 12}));
  EXPECT_EQ(best_line(items, on_a_ring, options).scores, (Scores{18, 12}));
  EXPECT_EQ(solve(items), best_line(items).scores);
  EXPECT_EQ(solve({}), Scores{});
  EXPECT_EQ(best_line({7}).line.size(), 1U);
  const Solution solution{.scores = {2, 1}, .line = best_line({1, 2}).line};
  EXPECT_EQ(best_line({1, 2}, {}, {}), solution);
  EXPECT_EQ(Options{}.threads, 1U);
}

TEST(Released, Lines) {
  const Line line{.opening = 3, .ends = {End::left, End::right}};
  EXPECT_EQ(parse_line("3 l,R"), line);
  EXPECT_EQ(to_string(line), "3LR");
  EXPECT_EQ(line.size(), 3U);
  EXPECT_EQ(line[0], Move::open(3));
  EXPECT_EQ(line[0].opening(), 3U);
  EXPECT_EQ(to_string(line[0]) + to_string(line[2]), "3R");
}

TEST(Released, Reviewing) {
  const std::vector<std::int64_t> items{1, 2};
  const ReviewedMove made{
      .player = Player::first, .move = End::left, .item = 1, .loss = 1, .better = End::right};
  const Review result = review(items, {}, parse_line("L"), {});
  const Review expected{
      .moves = {made}, .continuation = result.continuation, .scores = {1, 2}, .best = {2, 1}};
  EXPECT_EQ(result, expected);
  EXPECT_EQ(result.continuation.size(), 1U);
  EXPECT_EQ(review({1, 2}, {}, parse_line("L"), {}), expected);
  EXPECT_EQ(review({1, 2}), review(items));
}

TEST(Released, Errors) {
  const Options refusing{.progress = [](double /*done*/) { return false; }};
  EXPECT_EQ(code_of([] { return parse_line("x"); }), ErrorCode::invalid_argument);
  EXPECT_EQ(code_of([] { return solve({INT64_MAX}); }), ErrorCode::limit_exceeded);
  EXPECT_EQ(code_of([] { return review({1}, {}, parse_line("LL")); }), ErrorCode::illegal_move);
  EXPECT_EQ(code_of([&] { return solve({1}, {}, refusing); }), ErrorCode::cancelled);
  EXPECT_STREQ(Error(ErrorCode::cancelled, "words").what(), "words");
}

}  // namespace
}  // namespace twoends
