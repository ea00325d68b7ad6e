#include <twoends/error.hpp>

#include "cli/commands/commands.hpp"
#include "cli/flags/game_flags.hpp"
#include "cli/render/moves.hpp"
#include "cli/render/progress_bar.hpp"
#include "cli/system/terminal.hpp"
#include "report/solve_json.hpp"
#include "report/wording.hpp"
#include "solver/limits.hpp"

namespace twoends::cli {
namespace {

/// Text shows the moves of a game this short without being asked.
constexpr std::size_t short_game = 20;

/// Nothing is solved unless everything can be.
void check_all(const input::Games& games, const Rules& rules, Method method) {
  for (std::size_t game = 0; game < games.size(); ++game) {
    try {
      solver::check_game(games[game].size(), rules, method);
    } catch (const Error& error) {
      if (games.size() == 1) throw;
      throw UsageError(fmt::format("game {}: {}", game + 1, error.what()));
    }
  }
}

}  // namespace

Status solve_command(Arguments& arguments) {
  const RuleFlags rule_flags(arguments);
  const ItemFlags item_flags(arguments);
  bool moves = false;
  bool json = false;
  Options options;
  arguments.flag("--moves", "Give the moves, however long the game", moves);
  arguments.flag("--json", "Print one JSON object for each game", json);
  arguments.choice<Method>("--method", "How to solve (default auto, the fastest)", options.method);
  arguments.parse("[ITEMS]",
                  "  twoends solve 1 5 2\n"
                  "  twoends solve --second greedy --moves --json '[2,1,100,3]'\n"
                  "  twoends solve --ring -f pizza.txt\n"
                  "  twoends solve --layout rows --json < games.txt\n");

  const Rules rules = rule_flags.rules();
  const input::Games games = item_flags.read_games();
  check_all(games, rules, options.method);

  ProgressBar bar("solving");
  std::size_t game = 0;
  options.threads = rule_flags.threads();
  options.progress = [&](double fraction) {
    bar.show((static_cast<double>(game) + fraction) / static_cast<double>(games.size()));
    return true;
  };
  std::string object;
  for (; game < games.size(); ++game) {
    const Items items = games[game];
    const bool with_line = moves || (!json && items.size() <= short_game);
    const Solution solution =
        with_line ? best_line(items, rules, options) : Solution{solve(items, rules, options)};
    if (output_is_terminal()) bar.clear();
    if (json) {
      object.clear();
      report::append_json(object, solution.scores, moves ? &solution.line : nullptr);
      print(object);
      continue;
    }
    if (games.size() > 1) print(fmt::format("{}Game {}: ", game == 0 ? "" : "\n", game + 1));
    print_line("{}", bold(report::headline(solution.scores, rules)));
    print_moves(items, rules, solution.line);
    if (moves && !items.empty()) print_line("line     {}", to_string(solution.line));
  }
  return Status::done;
}

}  // namespace twoends::cli
