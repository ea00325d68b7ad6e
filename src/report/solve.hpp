// Solving every game of an input.
#pragma once

#include <functional>
#include <string>
#include <twoends/solve.hpp>

#include "input/games.hpp"

namespace twoends::report {

struct SolveRequest {
  Rules rules{};
  Options options{};                  ///< Its progress is that of all the games.
  std::size_t longest_with_line = 0;  ///< A longer game gets its scores alone.
};

/// Calls `visit` with each game's result in turn. Throws Error first if any is past a limit.
void solve_games(const input::Games& games, const SolveRequest& request,
                 const std::function<void(std::size_t game, const Solution& solution)>& visit);

/// Appends an object and a line break. A batch writes millions of these, and they hold only
/// numbers and fixed words, so no JSON tree is built.
void append_json(std::string& out, const Scores& scores, const Line* line,
                 const std::vector<Choice>* first_moves = nullptr);

}  // namespace twoends::report
