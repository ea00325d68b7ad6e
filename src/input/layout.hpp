// Deciding which bare numbers form games.
#pragma once

#include <optional>

#include "input/bare.hpp"

namespace twoends::input {

/// Without a layout, it guesses one and says which in a note, or throws if the lines are ambiguous.
Games lay_out(BareLines lines, std::optional<Layout> layout);

}  // namespace twoends::input
