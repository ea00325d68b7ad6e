// What reading gives: games, and notes on how the text was understood.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/buffer.hpp"
#include "base/items.hpp"
#include "input/input_error.hpp"

namespace twoends::input {

class Games {
 public:
  /// A game, as a stretch of `numbers`.
  struct Span {
    std::uint32_t begin = 0;
    std::uint32_t size = 0;
  };

  /// Everything read, which may include counts that belong to no game.
  Buffer<Item> numbers;
  Buffer<Span> spans;
  std::vector<std::string> notes;
  std::optional<Layout> guessed;  ///< If there is one, the last note is about it.

  Place second_game;

  [[nodiscard]] std::size_t size() const { return spans.size(); }

  [[nodiscard]] Items operator[](std::size_t game) const {
    return {numbers.data() + spans[game].begin, spans[game].size};
  }

  /// Makes a game of some of the numbers, or throws if their sum is past the limit. `place` is
  /// where the game starts.
  void add(std::size_t begin, std::size_t size, Place place);

  /// "2 games, the first of 3 items: 1 5 2". There must be one.
  [[nodiscard]] std::string summary() const;
};

}  // namespace twoends::input
