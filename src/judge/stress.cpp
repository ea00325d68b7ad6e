#include "judge/stress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <twoends/error.hpp>

#include "judge/forms.hpp"
#include "judge/generator.hpp"
#include "judge/shrink.hpp"

namespace twoends::judge {
namespace {

/// Tests are made this many at a time, and each round runs from short to long.
constexpr std::size_t round_size = 200;

/// Starting Python or Java takes far longer than a short game, so where a program reads several
/// games, tests share a run. The items are bounded to keep that run well inside the time limit.
constexpr std::size_t most_tests_in_a_run = 10;
constexpr std::size_t most_items_in_a_shared_run = 200;

/// The short games on which a diagnosis is checked, beyond the required ones.
constexpr std::size_t further_games = 20;

Verdict verdict_on(const Run& run, std::string_view expected) {
  if (run.ending == Run::Ending::timed_out) return Verdict::timeout;
  if (run.ending == Run::Ending::flooded) return Verdict::wrong_answer;
  if (run.status != 0 || run.signal != 0) return Verdict::crash;
  return tokens_of(run.output) == tokens_of(expected) ? Verdict::passed : Verdict::wrong_answer;
}

std::size_t items_in(const Test& test) {
  std::size_t count = 0;
  for (const Row& row : test) count += row.size();
  return count;
}

class StressSearch {
 public:
  StressSearch(const Problem& problem, const Runner& runner, const StressPlan& plan,
               const Options& options)
      : problem_(problem), runner_(runner), plan_(plan), options_(options) {}

  Finding run() {
    Finding found = search();
    if (found.verdict == Verdict::passed) return found;
    const std::size_t runs = found.runs;
    found = shrunk(std::move(found));
    found.runs = runs;
    if (found.verdict == Verdict::wrong_answer) found.diagnosis = diagnose();
    return found;
  }

 private:
  Finding attempt(Test test, const std::string& state) {
    if (plan_.progress) plan_.progress(state);
    Finding result{.test = std::move(test)};
    result.expected = right_output(problem_, result.test, options_);
    result.run = runner_(write_input(problem_.input, result.test));
    result.verdict = verdict_on(result.run, result.expected);
    if (result.verdict == Verdict::passed || result.verdict == Verdict::wrong_answer) {
      diagnosis_.observe(result.test, result.expected, result.run.output);
    }
    return result;
  }

  /// At least `count` tests, with the next to run at the back.
  std::vector<Test> make_round(std::size_t count, std::span<const Case> required) {
    std::vector<Test> round;
    for (const Case& one : required) round.push_back({one.row});
    while (round.size() < count) round.push_back(generator_.any_test());
    std::stable_sort(round.begin(), round.end(), [](const Test& a, const Test& b) {
      return std::pair(a.size(), items_in(a)) < std::pair(b.size(), items_in(b));
    });
    std::reverse(round.begin(), round.end());
    return round;
  }

  /// The tests for the next run: at least one, and at most `wanted`.
  std::vector<Test> take_group(std::vector<Test>& round, std::size_t wanted) const {
    const std::size_t most = problem_.several_games ? std::min(wanted, most_tests_in_a_run) : 1;
    std::vector<Test> group;
    for (std::size_t items = 0; group.size() < most && !round.empty(); round.pop_back()) {
      items += items_in(round.back());
      if (items > most_items_in_a_shared_run && !group.empty()) break;
      group.push_back(std::move(round.back()));
    }
    return group;
  }

  /// Runs the tests together, and if that fails, one by one. `done` tests came before them.
  Finding try_group(std::span<const Test> group, std::size_t done) {
    const auto try_as = [&](std::size_t number, const Test& test) {
      Finding result = attempt(
          test, fmt::format("input {} of {}, with {} items", number, plan_.runs, items_in(test)));
      result.runs = number;
      return result;
    };
    Test joined;
    for (const Test& test : group) joined.insert(joined.end(), test.begin(), test.end());
    Finding together = try_as(done + group.size(), joined);
    if (together.verdict == Verdict::passed || group.size() == 1) return together;
    for (const Test& test : group) {
      if (Finding alone = try_as(++done, test); alone.verdict != Verdict::passed) return alone;
    }
    // The time limit is for one test. Any other failure comes of state kept between games.
    if (together.verdict == Verdict::timeout) return {};
    return together;
  }

  Finding search() {
    std::vector<Test> round =
        make_round(std::min(plan_.runs - (plan_.first_case ? 1 : 0), round_size), required_);
    if (plan_.first_case) round.push_back({*plan_.first_case});
    for (std::size_t done = 0; done < plan_.runs;) {
      if (round.empty()) round = make_round(std::min(plan_.runs - done, round_size), {});
      const std::vector<Test> group = take_group(round, plan_.runs - done);
      if (Finding found = try_group(group, done); found.verdict != Verdict::passed) return found;
      done += group.size();
    }
    return {.runs = plan_.runs};
  }

  /// Only the user's own case can be outside the bounds that games are made in.
  [[nodiscard]] Constraints bounds_for(const Row& row) const {
    return problem_.for_generating().violation(row) ? problem_.constraints
                                                    : problem_.for_generating();
  }

  /// Keeps to one verdict, or a wrong answer could drift into an unrelated crash.
  Finding shrunk(Finding found) {
    struct OutOfTime {};
    std::set<Test> cleared;
    double seconds = 0;
    const auto fails = [&](Test test) {
      if (cleared.contains(test)) return false;
      if (seconds > plan_.shrinking_seconds) throw OutOfTime{};
      Finding result = attempt(std::move(test), fmt::format("a failure of {} items, to shrink it",
                                                            items_in(found.test)));
      seconds += result.run.seconds;
      if (result.verdict != found.verdict) {
        cleared.insert(std::move(result.test));
        return false;
      }
      found = std::move(result);
      return true;
    };
    try {
      for (std::size_t game = found.test.size(); game-- > 0 && found.test.size() > 1;) {
        fails({found.test[game]});
      }
      for (std::size_t game = found.test.size(); game-- > 0 && found.test.size() > 2;) {
        Test test = found.test;
        test.erase(test.begin() + static_cast<std::ptrdiff_t>(game));
        fails(std::move(test));
      }
      for (std::size_t game = found.test.size(); game-- > 0;) {
        shrink(found.test[game], bounds_for(found.test[game]), [&](const Row& row) {
          Test test = found.test;
          test[game] = row;
          return fails(std::move(test));
        });
      }
    } catch (const OutOfTime&) {
      found.minimal = false;
    }
    return found;
  }

  /// One wrong answer fits many mistakes, so more inputs are run while any is still suspected.
  std::vector<const Mistake*> diagnose() {
    constexpr std::size_t longest = 100;
    std::vector<Row> rows;
    for (const Case& one : required_) {
      if (one.row.size() <= longest) rows.push_back(one.row);
    }
    for (std::size_t k = 0; k < further_games; ++k) rows.push_back(generator_.short_row());
    for (const Row& row : rows) {
      if (diagnosis_.mistakes().empty()) break;
      if (attempt({row}, "the diagnosis").verdict == Verdict::timeout) break;
    }
    return diagnosis_.mistakes();
  }

  const Problem& problem_;
  const Runner& runner_;
  const StressPlan& plan_;
  const Options& options_;
  Generator generator_{problem_, plan_.seed};
  std::vector<Case> required_ = generator_.required_cases();
  Diagnosis diagnosis_{problem_};
};

}  // namespace

Finding stress(const Problem& problem, const Runner& runner, const StressPlan& plan,
               const Options& options) {
  if (plan.first_case) {
    if (const auto violation = problem.constraints.violation(*plan.first_case)) {
      throw Error(ErrorCode::invalid_argument,
                  "the case is outside the judge's constraints: " + *violation);
    }
  }
  return StressSearch(problem, runner, plan, options).run();
}

}  // namespace twoends::judge
