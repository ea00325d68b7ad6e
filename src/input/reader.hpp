// Text to games. docs/input.md gives the rules.
//
//     Stream -> Lexer -> ListFinder -> bare lines -> layout
//                            `-> lists
#pragma once

#include <cstdint>
#include <optional>

#include "base/names.hpp"
#include "input/games.hpp"
#include "input/lexer.hpp"

namespace twoends::input {

/// What the lines of an input without brackets are.
enum class Layout : std::uint8_t {
  rows,     ///< A game a line.
  single,   ///< All one game.
  counted,  ///< A count and then that many items, to the end or to a count of 0.
};

constexpr Names<3> names_of(Layout /*type*/) { return {"rows", "single", "counted"}; }

/// Reads at least one game, each within the limit on its sum, or throws InputError.
Games read_games(Lexer lexer, std::optional<Layout> layout = std::nullopt);

inline Games read_games(std::string_view text, std::optional<Layout> layout = std::nullopt) {
  return read_games(Lexer(source_of(text)), layout);
}

}  // namespace twoends::input
