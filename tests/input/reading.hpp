// Everything that the reader says about a text, in a form that can be compared.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "input/reader.hpp"

namespace twoends::test {

struct Reading {
  std::vector<std::vector<Item>> games{};
  std::vector<std::string> notes{};
  std::string error{};

  friend bool operator==(const Reading&, const Reading&) = default;
};

inline Reading read_from(const input::Source& source, std::optional<input::Layout> layout,
                         bool fast_path) {
  try {
    input::Lexer lexer(source);
    if (!fast_path) lexer.disable_fast_path();
    const input::Games games = input::read_games(std::move(lexer), layout);
    Reading reading{.notes = games.notes};
    for (std::size_t i = 0; i < games.size(); ++i) {
      reading.games.emplace_back(games[i].begin(), games[i].end());
    }
    return reading;
  } catch (const input::InputError& error) {
    std::string words = error.what();
    for (const auto& other : error.alternatives()) (words += ' ') += name_of(other.layout);
    return {.error = words};
  }
}

/// The text arrives in pieces of at most `piece` bytes, as from a pipe.
inline Reading read(std::string_view input, std::optional<input::Layout> layout = std::nullopt,
                    std::size_t piece = SIZE_MAX) {
  const auto pipe = [source = input::source_of(input), piece](std::span<char> buffer) {
    return source(buffer.first(std::min(piece, buffer.size())));
  };
  return read_from(pipe, layout, true);
}

/// Without the fast path.
inline Reading read_plainly(std::string_view input,
                            std::optional<input::Layout> layout = std::nullopt) {
  return read_from(input::source_of(input), layout, false);
}

}  // namespace twoends::test
