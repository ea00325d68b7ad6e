// A window that slides over UTF-8 text, so that an input of any size takes little memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "base/buffer.hpp"
#include "input/input_error.hpp"

namespace twoends::input {

/// Fills some of the buffer and returns how much, or 0 at the end.
using Source = std::function<std::size_t(std::span<char> buffer)>;

/// The text must outlive the source.
Source source_of(std::string_view text);

constexpr std::uint64_t max_text_bytes = std::uint64_t{2} << 30;

/// Throws InputError if `bytes` is past the limit.
void check_text_size(std::uint64_t bytes, Place place);

class Stream {
 public:
  /// ahead() is never shorter than this, unless the text ends sooner.
  static constexpr std::size_t lookahead = 4096;
  /// This many bytes on either side of ahead() may be read, though they mean nothing.
  static constexpr std::size_t padding = 128;

  /// Drops a byte-order mark. After a UTF-16 one, the text is converted.
  explicit Stream(Source source);

  /// Valid until the next call of ahead().
  [[nodiscard]] std::string_view ahead() {
    if (end_ - at_ < lookahead && source_) refill();
    return {buffer_.data() + at_, end_ - at_};
  }

  [[nodiscard]] Place place() const { return place_; }

  /// Moves on by `bytes`, which hold `columns` characters and no line end.
  void advance(std::size_t bytes, std::size_t columns) {
    at_ += bytes;
    place_.column += static_cast<std::uint32_t>(columns);
  }

  /// Moves on by `bytes`, which hold `lines` line ends and then `columns` characters.
  void advance_lines(std::size_t bytes, std::size_t lines, std::size_t columns) {
    place_ = {place_.line + static_cast<std::uint32_t>(lines), 1};
    advance(bytes, columns);
  }

 private:
  void refill();
  void convert_utf16(bool big_endian);

  Source source_;  ///< Empty once it has ended.
  Buffer<char> buffer_;
  std::size_t at_ = padding;
  std::size_t end_ = padding;
  std::uint64_t bytes_read_ = 0;
  Place place_;
};

}  // namespace twoends::input
