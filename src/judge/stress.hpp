// Finding, shrinking and diagnosing an input that a program gets wrong.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "judge/mistakes.hpp"

namespace twoends::judge {

/// What a program did with one input.
struct Run {
  enum class Ending : std::uint8_t { by_itself, timed_out, flooded };

  Ending ending = Ending::by_itself;
  int status = 0;  ///< Its exit status, and the signal that killed it, if it ended by itself.
  int signal = 0;
  std::string output{};
  std::string errors{};
  double seconds = 0;
};

enum class Verdict : std::uint8_t { passed, wrong_answer, crash, timeout };

constexpr Names<4> names_of(Verdict /*type*/) {
  return {"passed", "wrong-answer", "crash", "timeout"};
}

struct StressPlan {
  std::uint64_t seed = 1;
  std::size_t runs = 200;  ///< How many inputs are tried. Short ones may share a process.
  std::optional<Row> first_case{};
  /// Shrinking stops once its runs have taken this long.
  double shrinking_seconds = 60;
  /// Told what is going on before each run.
  std::function<void(const std::string& state)> progress{};
};

struct Finding {
  Verdict verdict = Verdict::passed;
  std::size_t runs = 0;  ///< The inputs up to the first failure.

  Test test{};
  std::string expected{};
  Run run{};
  bool minimal = true;  ///< False if shrinking ran out of time.
  std::vector<const Mistake*> diagnosis{};
};

using Runner = std::function<Run(const std::string& input)>;

/// Throws Error if the first case is outside the constraints.
Finding stress(const Problem& problem, const Runner& runner, const StressPlan& plan,
               const Options& options = {});

}  // namespace twoends::judge
