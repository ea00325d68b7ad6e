#include "report/table_check.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "input/input_error.hpp"
#include "report/wording.hpp"

namespace twoends::report {
namespace {

using explain::CellKind;
using explain::WrongCell;
using Event = input::UserCell::Event;

std::string meaning_text(const explain::Meaning& meaning) {
  const bool margin = meaning.kind == CellKind::margin;
  if (meaning.is_plain()) return margin ? "score differences" : "scores of the player to move";
  const std::string whose =
      meaning.owner ? fmt::format("the {} player", name_of(*meaning.owner)) : "the player to move";
  return fmt::format("{} {}, {}", margin ? "score differences as seen by" : "scores of", whose,
                     meaning.mover ? fmt::format("with {} to move", name_of(*meaning.mover))
                                   : "with the turns as in the whole game");
}

/// The step, if the cell is one that `explain` shows.
std::optional<WorkedStep> step_for(const WrongCell& wrong, Rules rules) {
  if (!wrong.meaning.is_movers(wrong.cell, wrong.row.size())) return std::nullopt;
  if (wrong.meaning.mover_at(wrong.cell, wrong.row.size()) == Player::second)
    rules = after_one_move(rules);
  const explain::ExplainedGame game = explain::explained_game(wrong.row, rules);
  return worked_step(game, explain::score_table(game, SIZE_MAX, wrong.meaning.kind), wrong.cell);
}

std::string event_text(const input::UserCell& cell) {
  const std::string label = input::printable(cell.label);
  const std::size_t line = cell.line.value_or(0);
  if (cell.event == Event::written)
    return fmt::format("line {} sets {} to {}", line, label, cell.value);
  if (cell.event == Event::returned)
    return fmt::format("line {} returns {} for {}", line, cell.value, label);
  if (cell.event == Event::shown) return fmt::format("{} is {}", label, cell.value);
  if (cell.value != 0 && cell.value != -1)
    return fmt::format("line {} finds {} in {}", line, cell.value, label);
  return fmt::format("{} is never filled, and line {} reads it as {}", label, line, cell.value);
}

}  // namespace

CheckReport check_report(const Game& game, std::string_view text, std::optional<CellKind> kind) {
  explain::check_view(explain::View::table, game.items.size(), game.rules);
  const explain::ExplainedGame row = explain::explained_game(game.items, game.rules);
  CheckReport report{
      explain::check_table({row.items, input::read_table(text, row.items)}, row.rules, kind)};
  const explain::TableCheck& check = report.check;
  const std::size_t wrong = check.wrong.size();
  const std::size_t all = row.items.size() * (row.items.size() + 1) / 2;
  const std::string cells = count_of(check.checked, "cell", "cells");
  report.headline =
      wrong == 0 ? fmt::format("Checked {}: none is wrong.", cells)
                 : fmt::format("{} of {} {} wrong.", wrong, cells, wrong == 1 ? "is" : "are");
  if (check.unused > 0) {
    report.headline +=
        fmt::format(" {} more hold 0 or -1, and are taken as not filled.", check.unused);
  }
  report.caption =
      fmt::format("Your cells are read as {}. Here, M[i][j] is that of items i..j, from 0.",
                  meaning_text(check.meaning));
  if (check.checked < all)
    report.caption +=
        fmt::format(" {} not filled.", count_of(all - check.checked, "cell is", "cells are"));
  for (const WrongCell& one : check.wrong) {
    const std::string own = input::printable(one.actual.label);
    report.wrong.push_back(fmt::format("M[{}][{}]{} is {}, and should be {}.", one.cell.i,
                                       one.cell.j, own.empty() ? "" : ", your " + own + ",",
                                       one.actual.value, one.expected));
  }
  if (wrong > 0) report.step = step_for(check.wrong[0], row.rules);
  return report;
}

std::string wrong_cell_text(const WrongCell& wrong, const Rules& rules) {
  const std::optional<WorkedStep> step = step_for(wrong, rules);
  const Items items = Items(wrong.row).subspan(wrong.cell.i, wrong.cell.length());
  std::string words =
      fmt::format("On [{}], {}. Your cells are {}, so for [{}] it should be {}.",
                  fmt::join(wrong.row, ", "), event_text(wrong.actual), meaning_text(wrong.meaning),
                  fmt::join(items, ", "), step ? step->formula : std::to_string(wrong.expected));
  if (wrong.read_too_early) {
    words += fmt::format(" It read {} before that cell was filled.",
                         input::printable(wrong.read_too_early->label));
  }
  return words;
}

}  // namespace twoends::report
