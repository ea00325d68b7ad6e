#include "report/solve.hpp"

#include <fmt/compile.h>

#include <twoends/error.hpp>

#include "base/names.hpp"
#include "solver/limits.hpp"

namespace twoends::report {

namespace {

/// Nothing is solved unless everything can be.
void check_all(const input::Games& games, const Rules& rules, Method method) {
  for (std::size_t game = 0; game < games.size(); ++game) {
    try {
      solver::check_game(games[game].size(), rules, method);
    } catch (const Error& error) {
      if (games.size() == 1) throw;
      throw Error(error.code(), fmt::format("game {}: {}", game + 1, error.what()));
    }
  }
}

}  // namespace

void solve_games(const input::Games& games, const SolveRequest& request,
                 const std::function<void(std::size_t game, const Solution& solution)>& visit) {
  check_all(games, request.rules, request.options.method);
  std::size_t game = 0;
  Options options = request.options;
  if (options.progress) {
    options.progress = [&](double fraction) {
      return request.options.progress((static_cast<double>(game) + fraction) /
                                      static_cast<double>(games.size()));
    };
  }
  for (; game < games.size(); ++game) {
    const Items items = games[game];
    visit(game, items.size() <= request.longest_with_line
                    ? best_line(items, request.rules, options)
                    : Solution{solve(items, request.rules, options)});
  }
}

void append_json(std::string& out, const Scores& scores, const Line* line) {
  fmt::memory_buffer start;
  fmt::format_to(fmt::appender(start),
                 FMT_COMPILE(R"({{"first":{},"second":{},"margin":{},"winner":"{}")"), scores.first,
                 scores.second, scores.margin(), name_of(scores.winner()));
  out.append(start.data(), start.size());
  if (line != nullptr) out.append(R"(,"line":")").append(to_string(*line)).append("\"");
  out.append("}\n");
}

}  // namespace twoends::report
