#include "cli/render/views.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/system/terminal.hpp"
#include "report/wording.hpp"

namespace twoends::cli {
namespace {

void print_view(const report::Explanation& explanation,
                const std::vector<report::WorkedStep>& steps) {
  print_paragraph(explanation.caption);
  for (const report::WorkedStep& step : steps) {
    print("\n");
    print_step(step);
  }
}

void print_view(const report::Explanation& explanation, const report::WorkedFusions& worked) {
  print_paragraph(explanation.caption);
  print("\n");
  auto sum = worked.sums.begin();
  for (const explain::Fusion& fusion : worked.trace.fusions) {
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
    print_paragraph(fmt::format("{:<30}  {}", row, *sum++), 2, 2);
  }
  print_paragraph("residue: " + report::abridged(worked.trace.residue, SIZE_MAX), 2, 2);
}

}  // namespace

void print_step(const report::WorkedStep& step) {
  print_line("{}", bold(step.sentences[0]));
  for (const std::string& sentence : std::span(step.sentences).subspan(1))
    print_paragraph(sentence, 2, 2);
}

void print_check(const report::CheckReport& check) {
  constexpr std::size_t most_listed = 20;
  print_line("{}", bold(check.headline));
  print_paragraph(check.caption);
  if (check.wrong.empty()) return;
  print_line(
      "\n  {}",
      fmt::join(std::span(check.wrong).first(std::min(check.wrong.size(), most_listed)), "\n  "));
  if (check.wrong.size() > most_listed) print("  ...\n");
  if (!check.step) return;
  print("\n");
  print_step(*check.step);
}

void print_explanation(const report::Explanation& explanation) {
  if (explanation.game.ring) {
    print_line("{}\n", bold(explanation.ring_headline));
    print_grid(openings_grid(*explanation.game.ring), 1);
    print("\n");
    print_paragraph(explanation.opening);
    print("\n");
  }
  print_line("{}", bold(explanation.headline));
  std::visit([&](const auto& view) { print_view(explanation, view); }, explanation.view);
  if (explanation.conclusion.empty()) return;
  print("\n");
  print_paragraph(explanation.conclusion);
}

}  // namespace twoends::cli
