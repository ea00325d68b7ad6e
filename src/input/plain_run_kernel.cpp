// Reading a number must not wait for the one before it, nor branch on its length or sign. So three
// loops follow one another: vectors find where every run of digits ends; each number is checked and
// its last 16 bytes are copied out; and vectors convert those, eight digits to a lane.
#include "input/plain_run_kernel.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "base/vectors.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "input/plain_run_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace twoends::input::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t block_bytes = 64;
constexpr std::size_t most_digits = 16;

HWY_INLINE std::uint64_t load_word(const void* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

/// A bit for each byte of the block that is a digit.
HWY_INLINE std::uint64_t digit_bits(const char* block) {
  const hn::CappedTag<std::int8_t, block_bytes> d;
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < block_bytes; i += hn::Lanes(d)) {
    const auto bytes = hn::LoadU(d, reinterpret_cast<const std::int8_t*>(block + i));
    const auto digits =
        hn::And(hn::Gt(bytes, hn::Set(d, '0' - 1)), hn::Lt(bytes, hn::Set(d, '9' + 1)));
    std::array<std::uint8_t, 8> packed{};
    hn::StoreMaskBits(d, digits, packed.data());
    bits |= load_word(packed.data()) << i;
  }
  return bits;
}

/// Lists the place after each run of digits in `text`, and returns how many there are.
std::size_t find_ends(std::string_view text, std::uint32_t* ends) {
  constexpr std::size_t batch = 8;
  std::size_t count = 0;
  std::uint64_t carry = 0;
  for (std::uint32_t block = 0; block < text.size(); block += block_bytes) {
    const std::uint64_t digits = digit_bits(text.data() + block);
    std::uint64_t bits = ~digits & (digits << 1 | carry);
    carry = digits >> 63;
    const std::size_t found = hwy::PopCount(bits);
    // Whole batches keep the branches regular. What they write past the last end is overwritten.
    for (std::size_t done = 0; done < found; done += batch) {
      for (std::size_t i = 0; i < batch; ++i, bits &= bits - 1) {
        ends[count + done + i] = block + static_cast<std::uint32_t>(std::countr_zero(bits));
      }
    }
    count += found;
  }
  return count;
}

/// The value of eight digits, one a byte with the first lowest. Each step joins neighbours.
HWY_INLINE std::uint64_t eight_digits(std::uint64_t ones) {
  const std::uint64_t twos = (ones * (10 << 8 | 1) >> 8) & 0x00FF00FF00FF00FF;
  const std::uint64_t fours = (twos * (100 << 16 | 1) >> 16) & 0x0000FFFF0000FFFF;
  return fours * (std::uint64_t{10'000} << 32 | 1) >> 32;
}

/// Numbers that are checked but not yet converted. The arrays start uninitialised.
struct Digits {
  static constexpr std::size_t capacity = plain_run_bytes / 2;

  std::array<std::uint64_t, capacity> high;
  std::array<std::uint64_t, capacity> low;
  std::array<std::uint64_t, capacity> minus;  ///< 0 or 1.
};

/// The compiler vectorises this loop for each target.
void convert(const Digits& digits, std::size_t count, Item* out) {
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint64_t value =
        eight_digits(digits.high[i]) * 100'000'000 + eight_digits(digits.low[i]);
    out[i] = static_cast<Item>((value ^ (0 - digits.minus[i])) + digits.minus[i]);
  }
}

/// The 16 bytes from index n keep the values of the last n digits of 16 bytes of text.
constexpr auto last_digits = [] {
  std::array<std::uint8_t, 2 * most_digits> masks{};
  for (std::size_t i = most_digits; i < masks.size(); ++i) masks[i] = 0x0F;
  return masks;
}();

/// Bytes that are looked for, as one word.
struct Pattern {
  explicit Pattern(std::string_view text)
      : size(text.size()), mask(~std::uint64_t{0} >> (64 - 8 * size)) {
    std::memcpy(&word, text.data(), size);
  }

  std::size_t size;
  std::uint64_t mask;
  std::uint64_t word = 0;
};

/// How far the numbers have been checked.
struct Cursor {
  std::size_t count = 0;
  const char* start = nullptr;  ///< Of the next number.
};

/// Checks numbers, and what follows each, and copies their digits, until `most` are done in all.
/// Inlined, it would run out of registers.
HWY_NOINLINE Cursor take_numbers(Cursor at, std::size_t most, const Pattern after, const char* text,
                                 const std::uint32_t* ends, Digits& digits) {
  for (; at.count < most; ++at.count) {
    const char* const end = text + ends[at.count];
    const auto minus = static_cast<std::size_t>(*at.start == '-');
    const auto length = static_cast<std::size_t>(end - at.start) - minus;
    // No run of digits ends sooner, so if the first byte is a digit, all are.
    const unsigned lowest = unsigned{'0'} + (length == 3 ? 1U : 0U);
    if (static_cast<unsigned char>(at.start[minus]) - lowest > '9' - lowest ||
        length > most_digits || (load_word(end) & after.mask) != after.word) {
      break;
    }
    digits.high[at.count] = load_word(end - 16) & load_word(&last_digits[length]);
    digits.low[at.count] = load_word(end - 8) & load_word(&last_digits[length + 8]);
    digits.minus[at.count] = minus;
    at.start = end + after.size;
  }
  return at;
}

PlainRun read_plain_run(std::string_view text, const Spacing& spacing, Item* out) {
  const Pattern gap(spacing.gap);
  const Pattern line_end(spacing.line_end);

  std::array<std::uint32_t, Digits::capacity + block_bytes> ends;
  std::size_t found = find_ends(text, ends.data());
  while (found > 0 && ends[found - 1] + std::max(gap.size, line_end.size) > text.size()) --found;
  const bool in_lines = spacing.width != SIZE_MAX;
  const std::size_t width = in_lines ? spacing.width : found;
  if (in_lines) found -= found % width;

  Digits digits;
  Cursor at{.start = text.data()};
  const auto reaches = [&](std::size_t most, const Pattern& after) {
    at = take_numbers(at, most, after, text.data(), ends.data(), digits);
    return at.count == most;
  };
  std::size_t row_end = width;
  while (at.count < found && reaches(row_end - 1, gap) && reaches(row_end, line_end))
    row_end += width;
  const std::size_t count = in_lines ? row_end - width : at.count;
  convert(digits, count, out);
  return {.count = count,
          .bytes = count == 0 ? 0 : ends[count - 1],
          .stopped = count < found || count == 0};
}

}  // namespace twoends::input::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace twoends::input {

PlainRun parse_plain_run(std::string_view text, const Spacing& spacing, Item* out) {
  if constexpr (std::endian::native != std::endian::little) return {};
  return TWOENDS_DISPATCH(read_plain_run)(text, spacing, out);
}

}  // namespace twoends::input
#endif
