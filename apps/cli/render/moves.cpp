#include "cli/render/moves.hpp"

#include <array>

#include "cli/system/terminal.hpp"
#include "report/wording.hpp"
#include "solver/position.hpp"

namespace twoends::cli {

void print_moves(Items items, const Rules& rules, const Line& line) {
  constexpr std::size_t name_width = 6;
  constexpr std::size_t gap = 3;
  const std::size_t width = output_width();
  solver::Position position(items, rules);
  for (std::size_t k = 0; k < line.size();) {
    if (k != 0) print("\n");
    std::array<std::string, 2> staves{"first", "second"};
    for (std::size_t column = name_width; k < line.size(); ++k) {
      const Move move = line[k];
      const std::string cell = text::describe(move, position.item(move));
      if (column > name_width && column + gap + cell.size() > width) break;
      std::string& stave = staves[k % 2];
      stave.resize(column + gap, ' ');
      stave += cell;
      column = stave.size();
      position.play(move);
    }
    print_line("{}\n{}", in_colour_of(Player::first, staves[0]),
               in_colour_of(Player::second, staves[1]));
  }
}

}  // namespace twoends::cli
