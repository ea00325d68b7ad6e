// Text to games. docs/input.md gives the rules.
//
//     Stream -> Lexer -> ListFinder -> bare lines -> layout
//                            `-> lists
#pragma once

#include <optional>

#include "input/games.hpp"
#include "input/lexer.hpp"

namespace twoends::input {

/// Reads at least one game, each within the limit on its sum, or throws InputError.
Games read_games(Lexer lexer, std::optional<Layout> layout = std::nullopt);

inline Games read_games(std::string_view text, std::optional<Layout> layout = std::nullopt) {
  return read_games(Lexer(source_of(text)), layout);
}

}  // namespace twoends::input
