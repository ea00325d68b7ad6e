// The ways in which lines of bare numbers can form games.
#pragma once

#include <cstdint>

#include "base/names.hpp"

namespace twoends::input {

enum class Layout : std::uint8_t {
  rows,     ///< A game a line.
  single,   ///< All one game.
  counted,  ///< A count and then that many items, to the end or to a count of 0.
  tests,    ///< The number of games, and then each as a count and its items.
};

constexpr Names<4> names_of(Layout /*type*/) { return {"rows", "single", "counted", "tests"}; }

}  // namespace twoends::input
