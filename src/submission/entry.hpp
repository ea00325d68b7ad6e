// Getting a user's function ready to run, in the ways that every front end shares.
#pragma once

#include <stdexcept>

#include "stress/judge.hpp"
#include "submission/source_code.hpp"

namespace twoends::judge {

/// Why a solution cannot be judged, as the rest of a sentence that starts with its name.
struct Unusable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Throws Unusable unless the code has a function with one of the names that takes the items.
Function entry_of(const SourceCode& code, std::span<const std::string> names);

/// Why a compiler or a driver failed. `what` is the start, unless the driver gave a reason itself.
Unusable failure_of(const Run& run, std::string_view what);

/// Runs a function's driver on no game, and throws Unusable if even that fails.
void check_start(const Candidate& candidate);

struct Script {
  std::string prefix;  ///< For the start of the first line.
  std::string text;
};

/// JavaScript that also defines twoendsCall(items). Methods without their class need a second try.
/// Throws Unusable if it has no such function, or needs a library that only the judge has.
std::vector<Script> javascript_scripts(std::string_view text, std::span<const std::string> names);

// A line that prints dp[i][j] where it is not taken for an answer.
constexpr std::string_view python_cell_print =
    R"(print(f"dp[{i}][{j}] = {dp[i][j]}", file=sys.stderr))";
constexpr std::string_view javascript_cell_print =
    R"(console.error(`dp[${i}][${j}] = ${dp[i][j]}`);)";

}  // namespace twoends::judge
