#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <thread>
#include <vector>

#include "base/vectors.hpp"
#include "sections.hpp"

int main(int argc, char** argv) try {
  using namespace twoends::bench;
  // Processes come first: a child's peak memory is never reported as less than its parent's.
  constexpr std::array<std::pair<std::string_view, void (*)()>, 7> sections{{
      {"processes", measure_processes},
      {"optimal", measure_optimal},
      {"short", measure_short_games},
      {"growth", measure_growth},
      {"greedy", measure_greedy},
      {"stress", measure_stress},
      {"plot", draw_plot},
  }};
  const std::vector<std::string_view> chosen(argv + 1, argv + argc);
  for (const std::string_view name : chosen) {
    if (std::ranges::none_of(sections,
                             [&](const auto& section) { return section.first == name; })) {
      fmt::print(stderr,
                 "The sections are processes, optimal, short, growth, greedy, stress and plot.\n");
      return 2;
    }
  }
  fmt::print("{} cores, {} vectors.\n", std::thread::hardware_concurrency(),
             name_of(twoends::widest_vectors()));
  for (const auto& [name, run] : sections) {
    if (chosen.empty() || std::ranges::count(chosen, name) > 0) run();
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
