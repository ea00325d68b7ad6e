#include "report/solve.hpp"
#include "cli/commands/commands.hpp"
#include "cli/flags/game_flags.hpp"
#include "cli/render/moves.hpp"
#include "cli/render/progress_bar.hpp"
#include "cli/system/terminal.hpp"
#include "report/wording.hpp"

namespace twoends::cli {
namespace {

/// Text shows the moves of a game this short without being asked.
constexpr std::size_t short_game = 20;

}  // namespace

Status solve_command(Arguments& arguments) {
  const RuleFlags rule_flags(arguments);
  const ItemFlags item_flags(arguments);
  bool moves = false;
  bool json = false;
  Method method = Method::automatic;
  arguments.flag("--moves", "Give the moves, however long the game", moves);
  arguments.flag("--json", "Print one JSON object for each game", json);
  arguments.choice<Method>("--method", "How to solve (default auto, the fastest)", method);
  arguments.parse("[ITEMS]",
                  "  twoends solve 1 5 2\n"
                  "  twoends solve --second greedy --moves --json '[2,1,100,3]'\n"
                  "  twoends solve --ring -f pizza.txt\n"
                  "  twoends solve --layout rows --json < games.txt\n");

  const Rules rules = rule_flags.rules();
  const input::Games games = item_flags.read_games();
  ProgressBar bar("solving");
  report::SolveRequest request{rules, bar.options(rule_flags.threads())};
  request.options.method = method;
  if (moves || !json) request.longest_with_line = moves ? SIZE_MAX : short_game;
  std::string object;
  report::solve_games(games, request, [&](std::size_t game, const Solution& solution) {
    const Items items = games[game];
    if (output_is_terminal()) bar.clear();
    if (json) {
      object.clear();
      report::append_json(object, solution.scores, moves ? &solution.line : nullptr);
      return print(object);
    }
    if (games.size() > 1) print(fmt::format("{}Game {}: ", game == 0 ? "" : "\n", game + 1));
    print_line("{}", bold(report::headline(solution.scores, rules)));
    print_moves(items, rules, solution.line);
    if (moves && !items.empty()) print_line("line     {}", to_string(solution.line));
  });
  return Status::done;
}

}  // namespace twoends::cli
