// Running a solution on one input, and judging what it does.
#pragma once

#include <functional>
#include <limits>
#include <string>
#include <twoends/solve.hpp>
#include <utility>

#include "table_check/user_cells.hpp"
#include "problems/problem.hpp"

namespace twoends::judge {

/// What a program did with one input.
struct Run {
  enum class Ending : std::uint8_t { by_itself, timed_out, flooded, out_of_memory };

  Ending ending = Ending::by_itself;
  int status = 0;  ///< Its exit status, and the signal that killed it, if it ended by itself.
  int signal = 0;
  std::string output{};
  std::string errors{};  ///< With any prints that are not its answer.
  double seconds = 0;
  std::string trace{};  ///< The cells that a tracer saw.

  [[nodiscard]] bool succeeded() const {
    return ending == Ending::by_itself && status == 0 && signal == 0;
  }
};

struct Trial {
  std::string input;
  double seconds = 0;   ///< The time limit.
  bool traced = false;  ///< If its language has a tracer.
};

/// The solution under test.
struct Candidate {
  std::function<Run(const Trial& trial)> run;
  /// A judge calls a function for many games in one process, and takes 1 and 0 for true and false.
  bool is_function = false;
  std::string warnings{};  ///< Its compiler's.
  std::string_view
      cell_print{};  ///< A line that prints dp[i][j] in its language, if that is known.
};

struct StressPlan {
  std::uint64_t seed = 1;
  std::size_t runs = 200;  ///< How many inputs are tried. Short ones may share a process.
  double seconds = 10;     ///< The time limit on each.
  /// A lower limit where every game has up to 12 items, to end an endless loop sooner.
  double short_seconds = std::numeric_limits<double>::infinity();
  std::optional<Row> first_case{};
  Options options{};  ///< For working out the right answers.
  /// Told what is going on before each run.
  std::function<void(const std::string& state)> progress{};
};

enum class Verdict : std::uint8_t { passed, wrong_answer, crash, timeout, unusable };

constexpr Names<5> names_of(Verdict /*type*/) {
  return {"passed", "wrong-answer", "crash", "timeout", "unusable"};
}

struct Attempt {
  Verdict verdict = Verdict::passed;
  Test test{};
  std::string expected{};
  Run run{};
};

/// What a program answered to one game.
struct Answer {
  Row row;
  std::size_t game = 0;  ///< Its place in the input, from 0.
  std::vector<std::string> tokens;
  bool right = false;
};

std::size_t items_in(const Test& test);

class Examiner {
 public:
  Examiner(const Problem& problem, const Candidate& candidate, const StressPlan& plan)
      : problem_(problem), candidate_(candidate), plan_(plan), seconds_(plan.seconds) {}

  [[nodiscard]] const Problem& problem() const { return problem_; }

  /// `state` is for the progress report. `most_seconds` may lower the time limit.
  Attempt attempt(Test test, const std::string& state,
                  double most_seconds = std::numeric_limits<double>::infinity());

  /// The cells that the solution makes or prints on a row.
  std::vector<input::UserCell> cells_on(const Row& row);

  void set_time_limit(double seconds) { seconds_ = seconds; }

  /// The answers since the last call. In a very long search, only the wrong ones are kept.
  std::vector<Answer> take_answers() { return std::exchange(answers_, {}); }

 private:
  Verdict compare(const Attempt& attempt);

  const Problem& problem_;
  const Candidate& candidate_;
  const StressPlan& plan_;
  double seconds_;
  std::vector<Answer> answers_;
  std::size_t items_kept_ = 0;
};

}  // namespace twoends::judge
