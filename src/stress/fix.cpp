#include "stress/fix.hpp"

#include <algorithm>

namespace twoends::stress {
namespace {

using Outcome = FixSearch::Outcome;

/// Where the answer is always true, any edit that says so would pass. So there, an edit must also
/// be right on rows of odd length.
Problem with_both_answers(Problem problem) {
  if (!problem.is_always_true()) return problem;
  problem.constraints.even_count = false;
  if (problem.bounded) problem.bounded->even_count = false;
  return problem;
}

class FixFinder {
 public:
  FixFinder(const Code& code, const Failure& failure, Judge& own,
            const std::function<SearchResult(Judge&)>& search_all)
      : code_(code), failure_(failure), own_(own), search_all_(search_all) {
    plan_.shrinking_seconds = 0;
    plan_.progress = [this](const std::string& /*state*/) { report_progress(); };
    screen_ = some_tests(is_function() ? 150 : 20, 8);
    screen_.insert(screen_.begin(), failure.test);
  }

  FixSearch run() {
    const std::vector<submission::Edit> edits = edits_of(
        code_.text, code_.syntax, solver::check_sum(failure_.test.back()).magnitude >= 1U << 29);
    std::vector<std::string> texts(edits.size());
    std::transform(edits.begin(), edits.end(), texts.begin(),
                   [](const auto& edit) { return edit.text; });
    found_.edits = edits.size();
    while (found_.tried < edits.size() && seconds() < plan_.fix_seconds) {
      report_progress();
      for (const Program& quick : build_some(std::span(texts).subspan(found_.tried))) {
        if (seconds() > 1.25 * plan_.fix_seconds) break;  // What is built is worth a little longer.
        const submission::Edit& edit = edits[found_.tried++];
        if (quick.run && passes_screen(quick) && settles_search(edit, quick)) return found_;
      }
    }
    found_.outcome = found_.tried < edits.size() ? Outcome::unfinished
                     : had_slower_               ? Outcome::only_slower
                                                 : Outcome::none;
    return found_;
  }

 private:
  [[nodiscard]] bool is_function() const { return own_.program().is_function; }
  [[nodiscard]] double seconds() const {
    return run_seconds_ + code_.build_seconds() - built_before_;
  }

  void report_progress() const {
    if (const auto& show = own_.plan().progress)
      show(formatted("edit {} of {}", found_.tried, found_.edits));
  }

  /// Rows that the search has not made, as many to a test as the program can take.
  std::vector<Test> some_tests(std::size_t rows, std::size_t longest) {
    const std::size_t together = is_function() || problem_.has_several_games() ? 50 : 1;
    std::vector<Test> tests;
    for (std::size_t k = 0; k < rows; ++k) {
      if (k % together == 0) tests.emplace_back();
      const std::size_t length = generator_.allowed_length(2 + k % (longest - 1));
      tests.back().push_back(k % 3 == 0 ? generator_.random_row(length)
                                        : generator_.flip_rows(length)[k % 2]);
    }
    return tests;
  }

  [[nodiscard]] std::optional<Program> build(const std::string& text) const {
    try {
      return code_.build(text);
    } catch (const Unusable&) {
      return std::nullopt;
    }
  }

  /// The user's own code, built with the others, shows whether such a build can be trusted.
  std::vector<Program> build_some(std::span<const std::string> texts) {
    if (builds_many_) {
      std::vector<Program> programs = code_.build_many(texts, failure_.verdict == Verdict::crash);
      builds_many_ = !programs.empty() && programs.back().run && is_quick(programs.back());
      if (builds_many_) return {programs.begin(), programs.end() - 1};
    }
    return {build(texts[0]).value_or(Program{})};
  }

  bool is_quick(const Program& program) {
    const Verdict verdict = screen(program, failure_.test);
    return verdict != Verdict::timeout && verdict != Verdict::unusable;
  }

  /// Many edits loop for ever, so they get little more time than the original took.
  Verdict screen(const Program& program, const Test& test) {
    const double limit = std::min(plan_.seconds, 0.3 + 5 * failure_.run.seconds);
    Judge judge(problem_, program, plan_);
    try {
      const Verdict verdict = judge.run(test, "", {false, limit}).verdict;
      run_seconds_ += judge.seconds();
      return verdict;
    } catch (const Unusable&) {
      return Verdict::unusable;
    }
  }

  /// The test that stopped the last edit goes first, since it is likely to stop the next.
  bool passes_screen(const Program& program) {
    const auto failed = std::find_if(screen_.begin(), screen_.end(), [&](const Test& test) {
      return screen(program, test) != Verdict::passed;
    });
    if (failed == screen_.end()) return true;
    std::rotate(screen_.begin(), failed, failed + 1);
    return false;
  }

  /// An edit can "fix" a memo by turning it off. Then it takes longer than the original on rows of
  /// 19 items, and far longer than on 9. One that only does work that the bug skipped grows gently.
  bool is_much_slower(Judge& edited) {
    constexpr double noise_seconds = 0.01;
    for (std::size_t count = 1; count <= (is_function() ? 512 : 1); count *= 8) {
      const auto rows_of = [&](std::size_t length) {
        Test rows(count);
        for (Row& row : rows) row = own_generator_.flip_rows(length)[0];
        return rows;
      };
      const Test rows = rows_of(19);
      const RunResult before = own_.run(rows, "the original's speed").run;
      if (!before.succeeded()) return false;
      const double after = edited.run(rows, "").run.processor_seconds;
      if (after > 4 * before.processor_seconds + noise_seconds &&
          after > 6 * edited.run(rows_of(9), "").run.processor_seconds + noise_seconds)
        return true;
      if (after > 10 * noise_seconds) break;
    }
    return false;
  }

  Outcome verify(Judge& judge) {
    if (is_much_slower(judge)) return Outcome::only_slower;
    const SearchResult result = search_all_(judge);
    if (result.run.was_stopped() && result.test.back().size() > longest_shared)
      return Outcome::too_slow;
    if (result.verdict != Verdict::passed) {
      if (items_in(result.test) <= longest_shared) screen_.insert(screen_.begin(), result.test);
      return Outcome::none;
    }
    found_.searched = result.runs;
    found_.fresh = std::min(result.runs / 4 + 1, std::size_t{2000});
    for (const Test& test : some_tests(found_.fresh, 16)) {
      if (judge.run(test, "", {.fresh = false}).verdict != Verdict::passed) return Outcome::none;
    }
    return Outcome::found;
  }

  /// Puts an edit through everything, built as the user's own code is.
  bool settles_search(const submission::Edit& edit, const Program& quick) {
    const std::optional<Program> program = builds_many_ ? build(edit.text) : quick;
    if (!program) return false;
    Judge judge(own_.problem(), *program, plan_);
    try {
      found_.outcome = verify(judge);
    } catch (const Unusable&) {
      found_.outcome = Outcome::none;
    }
    run_seconds_ += judge.seconds();
    had_slower_ = had_slower_ || found_.outcome == Outcome::only_slower;
    if (found_.outcome != Outcome::found) return found_.outcome == Outcome::too_slow;
    found_.edit = edit;
    found_.fixed = *program;
    found_.range_end = code_.range_end;
    return true;
  }

  const Code& code_;
  const Failure& failure_;
  Judge& own_;
  const std::function<SearchResult(Judge&)>& search_all_;
  Problem problem_ = with_both_answers(own_.problem());
  StressPlan plan_ = own_.plan();
  Generator generator_{problem_, plan_.seed + 1'000'003};
  Generator own_generator_{own_.problem(), plan_.seed};
  std::vector<Test> screen_;  ///< Few and short, and enough to stop nearly every edit.
  double built_before_ = code_.build_seconds();
  double run_seconds_ = 0;
  bool builds_many_ = true;
  bool had_slower_ = false;
  FixSearch found_;
};

}  // namespace

FixSearch find_fix(const Code& code, const Failure& failure, Judge& judge,
                   const std::function<SearchResult(Judge& judge)>& search_all) {
  return FixFinder(code, failure, judge, search_all).run();
}

}  // namespace twoends::stress
