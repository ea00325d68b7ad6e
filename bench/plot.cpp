// Time against size, on logarithmic axes, as SVG.
#include <fmt/os.h>

#include <cmath>
#include <filesystem>
#include <twoends/twoends.hpp>

#include "baselines/baselines.hpp"
#include "measure.hpp"
#include "sections.hpp"

namespace twoends::bench {
namespace {

struct Series {
  std::string_view name;
  std::string_view style;
  std::size_t longest;
  std::int64_t (*solve)(Items);
};

constexpr double panel_width = 400;
constexpr double floor_y = 330;

double x_of(double items) { return 60 + 62 * (std::log10(items) - 2); }
double y_of(double seconds) { return floor_y - 36 * (std::log10(seconds) + 7); }

double seconds_for(const Series& series, std::size_t length) {
  // Small games are timed in bulk, and all differ, so that no branch predictor can learn them.
  const std::size_t games = std::max<std::size_t>(1, 30'000 / length);
  const Row items = random_row(games * length, 1, 1000);
  const auto solve_all = [&] {
    std::int64_t sum = 0;
    for (std::size_t game = 0; game < games; ++game)
      sum += series.solve(Items(items).subspan(game * length, length));
    return sum;
  };
  return best_times(3, {solve_all})[0] / static_cast<double>(games);
}

void draw_axes(fmt::ostream& svg, std::string_view title) {
  svg.print(R"(<text x="{}" y="24" font-weight="bold">{}</text>)", x_of(1e2), title);
  double seconds = 1e-6;
  for (const char* const label : {"1 µs", "1 ms", "1 s"}) {
    svg.print(
        R"(<path d="M{} {:.0f}H{}" stroke="#ddd"/><text x="{}" y="{:.0f}" text-anchor="end">{}</text>)",
        x_of(1e2), y_of(seconds), x_of(1e7), x_of(1e2) - 6, y_of(seconds) + 4, label);
    seconds *= 1000;
  }
  for (int power = 2; power <= 7; ++power) {
    svg.print(
        R"(<path d="M{0:.0f} 40V{1}" stroke="#ddd"/><text x="{0:.0f}" y="{2}" text-anchor="middle">10)"
        R"(<tspan dy="-5" font-size="9">{3}</tspan></text>)",
        x_of(std::pow(10, power)), floor_y, floor_y + 20, power);
  }
  svg.print(R"(<text x="{:.0f}" y="{}" text-anchor="middle">items</text>)", x_of(3e4),
            floor_y + 40);
}

void draw_panel(fmt::ostream& svg, double left, std::string_view title,
                const std::vector<Series>& all) {
  svg.print("<g transform=\"translate({})\">\n", left);
  draw_axes(svg, title);
  double legend_y = floor_y - 64;
  for (const Series& series : all) {
    std::string points;
    for (std::size_t length = 100; length <= series.longest;
         length = length % 3 == 0 ? length / 3 * 10 : length * 3) {
      points += fmt::format("{:.1f},{:.1f} ", x_of(static_cast<double>(length)),
                            y_of(seconds_for(series, length)));
    }
    svg.print("\n<g fill=\"none\" stroke-width=\"2\" {}><polyline points=\"{}\"/>", series.style,
              points);
    svg.print(R"(<path d="M236 {}h24"/></g><text x="266" y="{}">{}</text>)", legend_y, legend_y + 4,
              series.name);
    legend_y += 17;
  }
  svg.print("\n</g>\n");
}

}  // namespace

void draw_plot() {
  constexpr std::string_view table = R"(stroke="#777" stroke-dasharray="2 3")";
  constexpr std::string_view rival = R"(stroke="#c2571a" stroke-dasharray="7 3")";
  constexpr std::string_view ours = R"(stroke="#1463b8")";
  const std::filesystem::path path = std::filesystem::absolute("time-against-size.svg");
  fmt::ostream svg = fmt::output_file(path.string());
  svg.print(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="385" font-family="sans-serif" font-size="12">)"
      R"(<rect width="100%" height="100%" fill="white"/>)",
      2 * panel_width);
  draw_panel(svg, 0, "Both optimal, one thread",
             {{"textbook table", table, 10'000, textbook_table},
              {"scalar stack", rival, 10'000'000, scalar_stack},
              {"twoends", ours, 10'000'000, [](Items items) { return solve(items).first; }}});
  draw_panel(svg, panel_width, "Against greedy, one thread, 32-bit lanes",
             {{"textbook table", table, 10'000, textbook_table_against_greedy},
              {"rolling rows", rival, 300'000, rolling_rows<std::int32_t>},
              {"twoends", ours, 300'000,
               [](Items items) { return solve(items, {.second = Strategy::greedy}).first; }}});
  svg.print("</svg>\n");
  fmt::print("\nThe plot is in {}\n", path.string());
}

}  // namespace twoends::bench
