// From the items that the players remember taking, back to the line.
#pragma once

#include <twoends/error.hpp>
#include <twoends/line.hpp>

#include "base/items.hpp"

namespace twoends::play {

/// The items do not say which line was played, so the caller must ask for the moves.
class AmbiguousMove : public Error {
  using Error::Error;
};

/// Equal ends allow several readings, and later items rule some out. If all that remain have the
/// same losses, any is returned. Otherwise, or if there is none, it throws Error, naming the move.
Line infer_line(Items items, const Rules& rules, Items taken);

}  // namespace twoends::play
