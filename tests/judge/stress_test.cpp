#include "judge/stress.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "judge/forms.hpp"
#include "judge/generator.hpp"
#include "judge/input.hpp"
#include "judge/shrink.hpp"
#include "support.hpp"

namespace twoends::judge {
namespace {

bool defeats(const Row& row, Mistake::Form form, const Problem& problem) {
  const std::optional<std::string> output = mistaken_output(form, problem, {row});
  return output && *output != right_output(problem, {row});
}

/// A program that insists on valid input, and makes this mistake.
Runner mistaken(Mistake::Form form, const Problem& problem) {
  return [form, &problem](const std::string& input) {
    return Run{
        .output = *mistaken_output(form, problem, read_strictly(problem, input::source_of(input)))};
  };
}

void expect_minimal(const Row& row, const Constraints& constraints,
                    const std::function<bool(const Row&)>& fails) {
  EXPECT_FALSE(constraints.violation(row));
  EXPECT_TRUE(fails(row));
  std::vector<Row> smaller;
  for (std::size_t i = 0; i < row.size(); ++i) {
    for (std::size_t count = 1; count <= 2 && i + count <= row.size(); ++count) {
      Row& shorter = smaller.emplace_back(row.data(), row.data() + i);
      shorter.insert(shorter.end(), row.data() + i + count, row.data() + row.size());
    }
    for (Item by = 1; by <= std::min<Item>(8, std::abs(row[i] - constraints.simplest())); ++by) {
      smaller.emplace_back(row)[i] += row[i] > constraints.simplest() ? -by : by;
    }
  }
  for (const Row& other : smaller) {
    EXPECT_TRUE(constraints.violation(other) || !fails(other)) << testing::PrintToString(other);
  }
}

TEST(Generator, StaysInsideTheConstraintsAndReachesTheirEdges) {
  for (const Problem& problem : problems()) {
    SCOPED_TRACE(problem.name);
    const Constraints constraints = problem.for_generating();
    Generator generator(problem, 3);
    std::vector<Row> rows;
    for (const Case& one : generator.required_cases()) rows.push_back(one.row);
    for (int k = 0; k < 500; ++k) rows.push_back(generator.any_test().front());
    std::set<Item> counts;
    std::set<Item> items;
    for (const Row& row : rows) {
      ASSERT_EQ(constraints.violation(row), std::nullopt);
      counts.insert(static_cast<Item>(row.size()));
      items.insert(row.begin(), row.end());
    }
    EXPECT_THAT(counts, testing::IsSupersetOf({constraints.count.low, constraints.count.high}));
    EXPECT_EQ(counts.contains(5), !constraints.even_count);
    EXPECT_TRUE(items.contains(constraints.items.low) && items.contains(constraints.simplest()));
    EXPECT_GE(*items.rbegin(), constraints.items.high - 3);
  }
}

TEST(Generator, DefeatsEveryMistakeThatCanChangeTheAnswer) {
  const std::map<std::string_view, std::string> expected{
      {"leetcode-486", "always-true any-leaf draw-loses greedy parity wrong-opponent "},
      {"leetcode-877", "greedy parity "},
      {"laicode-657", "any-leaf greedy parity wrong-opponent wrong-tie "},
      {"cses-1097", "any-leaf greedy overflow parity wrong-opponent "},
      {"atcoder-dp-l", "any-leaf greedy overflow parity wrong-opponent "},
      {"usaco-game1", "any-leaf greedy parity wrong-opponent "},
      {"spoj-twends", "any-leaf greedy parity wrong-opponent wrong-tie "},
      {"joi-cake2", "any-leaf greedy overflow parity wrong-opponent "},
      {"codeforces-381a", "any-leaf parity wrong-opponent "}};
  for (const Problem& problem : problems()) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
      const std::vector<Case> cases = Generator(problem, seed).required_cases();
      std::string defeated;
      for (const Mistake& mistake : known_mistakes()) {
        const bool any = std::any_of(cases.begin(), cases.end(), [&](const Case& one) {
          return std::any_of(mistake.forms.begin(), mistake.forms.end(),
                             [&](Mistake::Form form) { return defeats(one.row, form, problem); });
        });
        if (any) defeated += std::string(mistake.name) + ' ';
      }
      EXPECT_EQ(defeated, expected.at(problem.name)) << problem.name << ", seed " << seed;
    }
  }
}

TEST(Mistakes, AnyLeafIsTheBestOfAllLines) {
  const Mistake& any_leaf = known_mistakes()[1];
  for (const Shape shape : {Shape::row, Shape::ring}) {
    const Problem problem{.rules = {.shape = shape}};
    test::for_each_row(5, {-2, 0, 3}, [&](const Row& row) {
      Item most = -100;
      test::for_each_line(row, problem.rules, [&](const Line& line) {
        most = std::max(most, review(row, problem.rules, line).scores.first);
      });
      ASSERT_EQ(any_leaf.forms[0](problem, row)->first, most);
    });
  }
}

void expect_found(const Mistake& mistake, Mistake::Form form, const Problem& problem) {
  SCOPED_TRACE(std::string(problem.name) + ' ' + std::string(mistake.name));
  const Finding finding = stress(problem, mistaken(form, problem), {});
  const auto fails = [&](const Row& row) { return defeats(row, form, problem); };
  if (finding.verdict == Verdict::passed) {
    Generator generator(problem, 99);
    for (int k = 0; k < 2000; ++k) ASSERT_FALSE(fails(generator.short_row()));
    return;
  }
  EXPECT_THAT(finding.diagnosis, testing::Contains(&mistake));
  EXPECT_LE(finding.test[0].size(), 10U);
  expect_minimal(finding.test[0], problem.constraints, fails);
}

TEST(Stress, FindsShrinksAndDiagnosesEveryFormOfEveryMistake) {
  for (const Problem& problem : problems()) {
    for (const Mistake& mistake : known_mistakes()) {
      for (const Mistake::Form form : mistake.forms) {
        if (form(problem, Row{1, 2})) expect_found(mistake, form, problem);
      }
    }
  }
}

TEST(Shrink, CopesWithEveryConstraint) {
  for (const Problem& problem : problems()) {
    SCOPED_TRACE(problem.name);
    const auto fails = [](const Row& row) {
      return row.size() > 14 && *std::max_element(row.begin(), row.end()) > 150;
    };
    for (const Case& start : Generator(problem, 1).required_cases()) {
      if (!fails(start.row)) continue;
      const Row shrunk = shrink(start.row, problem.constraints, [&](const Row& row) {
        EXPECT_EQ(problem.constraints.violation(row), std::nullopt);
        return fails(row);
      });
      EXPECT_EQ(shrunk.size(), problem.constraints.even_count ? 16U : 15U);
      expect_minimal(shrunk, problem.constraints, fails);
    }
  }
}

TEST(Shrink, KeepsATieWhileItLowersIt) {
  int questions = 0;
  const Row shrunk = shrink({900'000'001, 5, 900'000'001}, {}, [&](const Row& row) {
    ++questions;
    return row.size() == 3 && row[0] == row[2] && row[0] > 1000;
  });
  EXPECT_EQ(shrunk, (Row{1001, 0, 1001}));
  EXPECT_LT(questions, 300);
}

/// Stresses a program that is right, except that it ends so on `limit` games or more.
Finding stress_on_many_games(std::size_t limit, const Run& ending) {
  const Problem& problem = *find_problem("spoj-twends");
  const auto program = [&](const std::string& input) {
    const Test test = read_strictly(problem, input::source_of(input));
    return test.size() < limit ? Run{.output = right_output(problem, test)} : ending;
  };
  return stress(problem, program, {});
}

TEST(Stress, KeepsAFailureThatNeedsSeveralGames) {
  const Finding finding = stress_on_many_games(4, {.status = 1});
  EXPECT_EQ(finding.verdict, Verdict::crash);
  EXPECT_EQ(finding.test, judge::Test(4, Row{1, 1}));
}

TEST(Stress, GivesEachInputTheWholeTimeLimit) {
  const Finding finding = stress_on_many_games(3, {.ending = judge::Run::Ending::timed_out});
  EXPECT_EQ(finding.verdict, Verdict::passed);
  EXPECT_EQ(finding.runs, 200U);
}

TEST(Stress, LetsShortInputsShareARun) {
  Problem problem = *find_problem("spoj-twends");
  problem.constraints.count.high = 20;
  std::size_t runs = 0;
  std::size_t games = 0;
  const auto program = [&](const std::string& input) {
    const judge::Test test = read_strictly(problem, input::source_of(input));
    ++runs;
    games += test.size();
    return judge::Run{.output = right_output(problem, test)};
  };
  EXPECT_EQ(stress(problem, program, {}).verdict, Verdict::passed);
  EXPECT_GE(games, 200U);
  EXPECT_LE(runs, 40U);
}

TEST(Stress, SaysWhenShrinkingRanOutOfTime) {
  const Problem& problem = *find_problem("cses-1097");
  int timeouts = 0;
  const auto slow = [&](const std::string& input) {
    const judge::Test test = read_strictly(problem, input::source_of(input));
    if (test[0].size() <= 30) return judge::Run{.output = right_output(problem, test)};
    ++timeouts;
    return judge::Run{.ending = judge::Run::Ending::timed_out, .seconds = 100};
  };
  const Finding finding = stress(problem, slow, {});
  EXPECT_EQ(finding.verdict, Verdict::timeout);
  EXPECT_FALSE(finding.minimal);
  EXPECT_EQ(timeouts, 2);
}

}  // namespace
}  // namespace twoends::judge
