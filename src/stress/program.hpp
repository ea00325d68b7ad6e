// The user's code as a front end runs it: a request goes in, and a raw result comes out.
#pragma once

#include <functional>
#include <string>

#include "submission/entry.hpp"

namespace twoends::stress {

using submission::Unusable;

/// What a program did with one input.
struct RunResult {
  enum class Ending : std::uint8_t { by_itself, timed_out, flooded, out_of_memory };

  Ending ending = Ending::by_itself;
  int status = 0;  ///< Its exit status, and the signal that killed it, if it ended by itself.
  int signal = 0;
  std::string output{};
  std::string errors{};  ///< With any prints that are not its answer.
  double seconds = 0;
  std::size_t line = 0;  ///< Of the user's file, at which it failed, if that is known.
  std::string trace{};   ///< The cells that a tracer saw.

  [[nodiscard]] bool succeeded() const {
    return ending == Ending::by_itself && status == 0 && signal == 0;
  }
};

struct RunRequest {
  std::string input;
  double seconds = 0;   ///< The time limit.
  bool traced = false;  ///< If its language has a tracer.
};

/// The solution under test.
struct Program {
  std::function<RunResult(const RunRequest& request)> run;
  /// A judge calls a function for many games in one process, and takes 1 and 0 for true and false.
  bool is_function = false;
  std::string warnings{};         ///< Its compiler's.
  std::string_view cell_print{};  ///< A line of its language that prints dp[i][j], if known.
};

/// Why a compiler or a driver failed. `what` is the start, unless the driver gave a reason itself.
Unusable failure_of(const RunResult& run, std::string_view what);

/// Runs a function's driver on no game, and throws Unusable if even that fails.
void check_start(const Program& program);

}  // namespace twoends::stress
