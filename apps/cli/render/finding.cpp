#include "cli/render/finding.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/flags/game_flags.hpp"
#include "cli/system/terminal.hpp"
#include "explain/explained_game.hpp"
#include "report/finding.hpp"

namespace twoends::cli {
namespace {

void print_field(const report::Field& field) {
  constexpr std::size_t label_width = 10;
  std::string text;
  for (const char letter : field.text) {
    text += letter;
    if (letter == '\n') text.append(2 + label_width, ' ');
  }
  print_line("  {:<{}}{}", field.label, label_width, text);
}

/// A game too long for `explain` gets the command that shows its moves.
std::string command_for(Items items, const Rules& rules) {
  return fmt::format(
      "twoends {} {}{}",
      items.size() <= explain::most_items(explain::View::table) ? "explain" : "solve --moves",
      flags_for(rules), items.empty() ? "'[]'" : fmt::format("{}", fmt::join(items, " ")));
}

}  // namespace

void print_finding(const judge::Finding& finding, const judge::Problem& problem) {
  const report::FindingReport words = report::finding_report(finding, problem);
  print_line("{} {}{}", bold(words.verdict), words.summary, words.fields.empty() ? "" : "\n");
  for (const report::Field& field : words.fields) print_field(field);
  for (const report::Remark& remark : words.remarks) {
    print("\n");
    print_paragraph(remark.sentence);
    for (const std::string& point : remark.points) print_paragraph(point, 2, 2);
  }
  if (!finding.test.empty())
    print_line("\nTo see why: {}", command_for(finding.test.back(), problem.rules));
}

}  // namespace twoends::cli
