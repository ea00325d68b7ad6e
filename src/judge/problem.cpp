#include "judge/problem.hpp"

namespace twoends::judge {

std::span<const Problem> problems() {
  constexpr Item million = 1'000'000;
  constexpr Item billion = 1'000'000'000;
  static const std::vector<Problem> table{
      {.name = "leetcode-486",
       .title = "Predict the Winner",
       .output = OutputForm::not_losing,
       .constraints = {.count = {1, 20}, .items = {0, 10 * million}},
       .methods = {"predictTheWinner", "PredictTheWinner"}},
      {.name = "leetcode-877",
       .title = "Stone Game",
       .output = OutputForm::winning,
       .constraints = {.count = {2, 500}, .items = {1, 500}, .even_count = true, .odd_sum = true},
       .methods = {"stoneGame"}},
      {.name = "laicode-657",
       .title = "Can I Win II",
       .rules = {.second = Strategy::greedy},
       .constraints = {.items = {1, unbounded}},
       .bounded = Constraints{.count = {0, 1000}, .items = {1, million}},
       .methods = {"canWin"}},
      {.name = "cses-1097",
       .title = "Removal Game",
       .input = InputForm::counted,
       .constraints = {.count = {1, 5000}, .items = {-billion, billion}}},
      {.name = "atcoder-dp-l",
       .title = "Deque",
       .input = InputForm::counted,
       .output = OutputForm::margin,
       .constraints = {.count = {1, 3000}, .items = {1, billion}}},
      {.name = "usaco-game1",
       .title = "A Game",
       .input = InputForm::wrapped,
       .output = OutputForm::both,
       .constraints = {.count = {2, 100}, .items = {1, 200}}},
      {.name = "spoj-twends",
       .title = "Two Ends",
       .rules = {.second = Strategy::greedy, .tie = End::left},
       .input = InputForm::batch,
       .output = OutputForm::sentence,
       .constraints =
           {.count = {2, 1000}, .items = {1, million}, .even_count = true, .max_sum = million},
       .several_games = true},
      {.name = "joi-cake2",
       .title = "Cake 2",
       .rules = {.second = Strategy::greedy, .shape = Shape::ring},
       .input = InputForm::column,
       .constraints = {.count = {1, 2000}, .items = {1, billion}, .distinct = true}},
      {.name = "codeforces-381a",
       .title = "Sereja and Dima",
       .rules = {.first = Strategy::greedy, .second = Strategy::greedy},
       .input = InputForm::counted,
       .output = OutputForm::both,
       .constraints = {.count = {1, 1000}, .items = {1, 1000}, .distinct = true}},
  };
  return table;
}

Problem custom_problem(const Variant& variant) {
  const auto within = [&](Range count, Range items) {
    return Constraints{.count = variant.count.value_or(count),
                       .items = variant.items.value_or(items),
                       .distinct = variant.distinct};
  };
  Problem problem{.name = "custom",
                  .rules = variant.rules,
                  .input = variant.input,
                  .output = variant.output,
                  .constraints = within(Constraints{}.count, Constraints{}.items),
                  .bounded = within({1, 100}, {1, 100})};
  for (const Problem& named : problems()) {
    problem.methods.insert(problem.methods.end(), named.methods.begin(), named.methods.end());
  }
  return problem;
}

const Problem* find_problem(std::string_view name) {
  for (const Problem& problem : problems()) {
    if (problem.name == name) return &problem;
  }
  return nullptr;
}

}  // namespace twoends::judge
