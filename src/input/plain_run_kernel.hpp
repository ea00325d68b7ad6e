// The reader's fast path: a run of plain numbers with the same gap between each two.
#pragma once

#include <cstddef>
#include <cstdint>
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

/// What follows each number: 1 to 8 bytes with no digit. After every `width` numbers, it is
/// `line_end`.
struct Spacing {
  std::string_view gap;
  std::string_view line_end = gap;
  std::size_t width = SIZE_MAX;
};

/// Reads on while it finds an optional minus, 1 to 16 digits and the spacing, and stops at anything
/// else, or at three digits from 0. With a width, it reads only whole lines. It may load from
/// Stream::padding bytes on either side of `text`.
PlainRun parse_plain_run(std::string_view text, const Spacing& spacing, Item* out);

}  // namespace twoends::input
