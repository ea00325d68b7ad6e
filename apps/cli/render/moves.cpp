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
    std::array<std::string, 2> rows{"first", "second"};
    for (std::size_t column = name_width; k < line.size(); ++k) {
      const Move move = line[k];
      const std::string cell = report::move_text(move, position.item(move));
      if (column > name_width && column + gap + cell.size() > width) break;
      std::string& row = rows[k % 2];
      row.resize(column + gap, ' ');
      row += cell;
      column = row.size();
      position.play(move);
    }
    print_line("{}\n{}", in_colour_of(Player::first, rows[0]),
               in_colour_of(Player::second, rows[1]));
  }
}

}  // namespace twoends::cli
