// The small edits that may fix a solution. They are made on tokens, so the user's own toolchain has
// the last word on whether one makes sense.
#pragma once

#include <string>
#include <vector>

#include "submission/tokens.hpp"

namespace twoends::submission {

struct LineChange {
  std::size_t line = 0;  ///< From 1.
  std::string from;      ///< The whole line, without its ending.
  std::string to;
};

struct Edit {
  std::vector<LineChange> changes;  ///< One, or the same small change on two lines close together.
  std::string text;                 ///< All the code, with those made.
};

/// The smallest and commonest come first, and of those, the earliest in the code.
std::vector<Edit> edits_of(std::string_view text, Syntax syntax, bool has_large_numbers);

}  // namespace twoends::submission
