#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/flags/game_flags.hpp"
#include "cli/render/views.hpp"
#include "cli/system/terminal.hpp"
#include "report/explain_wording.hpp"
#include "report/json.hpp"
#include "report/wording.hpp"

namespace twoends::cli {
namespace {

using explain::ExplainedGame;
using explain::View;

enum class Format : std::uint8_t { text, markdown, csv, dot };

constexpr Names<4> names_of(Format /*type*/) { return {"text", "markdown", "csv", "dot"}; }

struct Request {
  View view = View::table;
  Format format = Format::text;
  bool json = false;
  std::size_t longest = SIZE_MAX;
  std::optional<explain::Cell> cell;
};

explain::Cell read_cell(std::string_view word) {
  const std::size_t comma = word.find(',');
  if (comma == std::string_view::npos)
    throw UsageError("--cell takes two indices, as in --cell 0,2");
  const auto index = [](std::string_view part) {
    return read_count(part, "each index of --cell", 0, most_items(View::steps) - 1);
  };
  return {index(word.substr(0, comma)), index(word.substr(comma + 1))};
}

void check_flags(const Arguments& arguments, const Request& request) {
  if (request.view != View::table) arguments.forbid({"--up-to-length"}, "goes with --view table");
  if (request.view != View::steps) arguments.forbid({"--cell"}, "goes with --view steps");
  if (request.json) arguments.forbid({"--format"}, "does not go with --json");
  const View owner = request.format == Format::dot ? View::tree : View::table;
  if (request.format != Format::text && request.view != owner) {
    throw UsageError(
        fmt::format("--format {} goes with --view {}", name_of(request.format), name_of(owner)));
  }
}

void print_json(const ExplainedGame& game, const report::Json& view) {
  report::Json json = report::json_of(game);
  json.update(view);
  print_line("{}", report::dump(json));
}

void print_introduction(const ExplainedGame& game) {
  if (game.ring) {
    print_line("{}\n", bold(report::headline(game.ring->result, game.ring->rules)));
    print_grid(openings_grid(*game.ring), 1);
    print("\n");
    print_paragraph(report::opening_sentence(game));
    print("\n");
  }
  print_line("{}", bold(report::headline(game.best.scores, game.rules)));
}

void show_table(const ExplainedGame& game, const Request& request) {
  const explain::ScoreTable table = explain::score_table(game, request.longest);
  if (request.json) return print_json(game, report::json_of(table));
  if (request.format == Format::markdown) return print_markdown(game, table);
  if (request.format == Format::csv) return print_csv(game, table);
  print_introduction(game);
  print_table(game, table);
}

void show_steps(const ExplainedGame& game, const Request& request) {
  const explain::ScoreTable table = explain::score_table(game);
  std::vector<explain::Step> steps;
  for (const explain::Cell cell : request.cell ? std::vector{*request.cell} : table.best) {
    steps.push_back(explain::work_out(game, table, cell));
  }
  if (request.json) {
    report::Json list = report::Json::array();
    for (const explain::Step& step : steps) list.push_back(report::json_of(step));
    return print_json(game, {{"steps", list}});
  }
  print_introduction(game);
  print_paragraph("M[i][j] is the first player's score on items i..j alone.");
  for (const explain::Step& step : steps) {
    const std::vector<std::string> sentences = report::step_sentences(step, game);
    print_line("\n{}", bold(sentences[0]));
    for (std::size_t k = 1; k < sentences.size(); ++k) print_paragraph(sentences[k], 2, 2);
  }
}

void show_tree(const ExplainedGame& game, const Request& request) {
  const explain::Tree tree = explain::game_tree(game);
  if (request.json) return print_json(game, report::json_of(tree));
  if (request.format == Format::dot) return print_dot(game, tree);
  print_introduction(game);
  print_tree(game, tree);
}

void show_fusion(const ExplainedGame& game, const Request& request) {
  const explain::FusionTrace trace = explain::trace_fusion(game.items);
  if (request.json) return print_json(game, report::json_of(trace));
  print_introduction(game);
  print_paragraph("A peak x < y >= z can be fused into x - y + z without changing the margin.");
  print("\n");
  for (const explain::Fusion& fusion : trace.fusions) {
    // Only the items near the peak are shown.
    constexpr std::size_t near = 4;
    const Items before = Items(fusion.row).first(fusion.peak - 1);
    const Items after = Items(fusion.row).subspan(fusion.peak + 2);
    const std::string row = fmt::format(
        "{}{}{}[{}]{}{}{}", before.size() > near ? "... " : "",
        fmt::join(before.last(std::min(near, before.size())), " "), before.empty() ? "" : " ",
        fmt::join(Items(fusion.row).subspan(fusion.peak - 1, 3), " "), after.empty() ? "" : " ",
        fmt::join(after.first(std::min(near, after.size())), " "),
        after.size() > near ? " ..." : "");
    print_paragraph(fmt::format("{:<30}  {}", row, report::fusion_sum(fusion)), 2, 2);
  }
  print_paragraph("residue: " + report::abridged(trace.residue, SIZE_MAX), 2, 2);
  print("\n");
  print_paragraph(report::fusion_conclusion(trace));
}

}  // namespace

Status explain_command(Arguments& arguments) {
  const RuleFlags rule_flags(arguments);
  const ItemFlags item_flags(arguments);
  Request request;
  arguments.choice<View>("--view", "What to show (default table)", request.view);
  arguments.choice<Format>("--format", "Markdown or CSV for the table, dot for the tree",
                           request.format);
  arguments.count<std::size_t>("--up-to-length", "Fill only the table's cells of up to N items", 0,
                               SIZE_MAX, request.longest);
  arguments.option("--cell", "I,J", "Show the step for this cell alone",
                   [&](const std::string& word) { request.cell = read_cell(word); });
  arguments.flag("--json", "Print the view as JSON", request.json);
  arguments.parse("[ITEMS]",
                  "  twoends explain 1 5 233 7\n"
                  "  twoends explain --second greedy --view steps 1 2 100 4 3 5 6\n"
                  "  twoends explain --view tree --format dot 1 5 2 | dot -Tsvg > tree.svg\n");
  check_flags(arguments, request);

  const input::Games games = item_flags.read_one_game();
  explain::check_view(request.view, games[0].size(), rule_flags.rules());
  constexpr std::array shows{show_table, show_steps, show_tree, show_fusion};
  shows[static_cast<std::size_t>(request.view)](
      explain::explained_game(games[0], rule_flags.rules()), request);
  return Status::done;
}

}  // namespace twoends::cli
