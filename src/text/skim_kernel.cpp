// Reading a number must not wait for the one before it. So vectors first find where all the numbers
// in 64 bytes end, and each is then converted backwards from its end, eight digits to a word.
#include "text/skim_kernel.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "text/skim_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace twoends::text::HWY_NAMESPACE {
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

/// The value of eight digits, one a byte with the first lowest. Each step joins neighbours.
HWY_INLINE std::uint64_t eight_digits(std::uint64_t digits) {
  const std::uint64_t pairs = (digits * (10 << 8 | 1) >> 8) & 0x00FF00FF00FF00FF;
  const std::uint64_t fours = (pairs * (100 << 16 | 1) >> 16) & 0x0000FFFF0000FFFF;
  return fours * (std::uint64_t{10000} << 32 | 1) >> 32;
}

/// The 16 bytes from index n keep the values of the last n digits of 16 bytes of text.
constexpr auto last_digits = [] {
  std::array<std::uint8_t, 2 * most_digits> masks{};
  for (std::size_t i = most_digits; i < masks.size(); ++i) masks[i] = 0x0F;
  return masks;
}();

Skimmed skim(std::string_view text, std::string_view gap, Item* out) {
  const char* const bytes = text.data();
  const std::uint64_t gap_mask = ~std::uint64_t{0} >> (64 - 8 * gap.size());
  const std::uint64_t gap_word = load_word(bytes) & gap_mask;

  std::size_t count = 0;
  std::size_t done = 0;
  while (done + gap.size() < text.size()) {
    const std::size_t block = done + gap.size();
    const std::uint64_t digits = digit_bits(bytes + block);
    std::uint64_t starts = digits & ~(digits << 1);
    std::uint64_t ends = ~digits & (digits << 1);
    if (ends == 0) break;
    for (; ends != 0; starts &= starts - 1, ends &= ends - 1) {
      const std::size_t start = block + static_cast<std::size_t>(std::countr_zero(starts));
      const std::size_t end = block + static_cast<std::size_t>(std::countr_zero(ends));
      const std::size_t length = end - start;
      const std::size_t minus = bytes[start - 1] == '-' ? 1 : 0;
      if (start != done + gap.size() + minus || length > most_digits ||
          end + gap.size() > text.size() || (load_word(bytes + end) & gap_mask) != gap_word ||
          (bytes[start] == '0' && length == 3)) {
        return {count, done};
      }
      const std::uint8_t* const keep = last_digits.data() + length;
      const std::uint64_t value =
          eight_digits(load_word(bytes + end - 16) & load_word(keep)) * 100'000'000 +
          eight_digits(load_word(bytes + end - 8) & load_word(keep + 8));
      out[count++] =
          (static_cast<Item>(value) ^ -static_cast<Item>(minus)) + static_cast<Item>(minus);
      done = end;
    }
  }
  return {count, done};
}

}  // namespace twoends::text::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace twoends::text {

HWY_EXPORT(skim);

Skimmed skim_numbers(std::string_view text, std::string_view gap, Item* out) {
  if constexpr (std::endian::native != std::endian::little) return {};
  return HWY_DYNAMIC_DISPATCH(skim)(text, gap, out);
}

}  // namespace twoends::text
#endif
