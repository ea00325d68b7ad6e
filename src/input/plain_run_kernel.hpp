// The reader's fast path: a run of plain numbers with the same gap between each two.
#pragma once

#include <cstddef>
#include <string_view>

#include "base/items.hpp"

namespace twoends::input {

/// The most text that one call takes. Its working arrays then stay in the L1 cache.
constexpr std::size_t plain_run_bytes = 2048;

struct PlainRun {
  std::size_t count = 0;
  std::size_t bytes = 0;  ///< Up to the end of the last number read.
  bool stopped = true;    ///< It met something else, so more text would not help.
};

/// `text` starts with `gap`, which is 1 to 8 bytes and has no digit. Reads on while it finds an
/// optional minus, 1 to 16 digits and `gap` again, and stops at anything else, or at three digits
/// from 0. It may load from Stream::padding bytes on either side of `text`.
PlainRun parse_plain_run(std::string_view text, std::string_view gap, Item* out);

}  // namespace twoends::input
