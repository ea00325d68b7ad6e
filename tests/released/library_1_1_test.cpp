// A program written against release 1.1, which uses every public name that it added. It must
// compile and pass, unchanged, in every later release.
#include <gtest/gtest.h>

#include <twoends/twoends.hpp>

namespace twoends {
namespace {

TEST(Released, Choices) {
  const std::vector<std::int64_t> items{1, 5, 233, 7};
  const std::vector<Choice> expected{{.move = End::left, .scores = {234, 12}},
                                     {End::right, {12, 234}}};
  EXPECT_EQ(choices(items), expected);
  EXPECT_EQ(choices(std::span(items), Rules{}, Options{}), expected);
  EXPECT_EQ(choices({1, 5, 233, 7}), expected);
  EXPECT_EQ(choices({1, 5, 2}, {.shape = Shape::ring}, {})[1], (Choice{Move::open(1), {6, 2}}));
}

TEST(Released, ManyGames) {
  const std::vector<std::int64_t> items{2, 1, 100, 3, 1, 5, 233, 7};
  EXPECT_EQ(solve_many(items, 4), (std::vector<Scores>{{102, 4}, {234, 12}}));
  EXPECT_EQ(solve_many(items, 4, {.first = Strategy::greedy}, {.threads = 0})[0], (Scores{5, 101}));
  EXPECT_THROW(static_cast<void>(solve_many(items, 3)), Error);
}

}  // namespace
}  // namespace twoends
