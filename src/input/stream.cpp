#include "input/stream.hpp"

#include <utf8.h>

#include <algorithm>
#include <cstring>
#include <string>

namespace twoends::input {
namespace {

/// Small enough to stay in the L2 cache between the system's copy and the parse.
constexpr std::size_t read_size = std::size_t{128} << 10;

}  // namespace

Source source_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t count = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(count);
    return count;
  };
}

void check_text_size(std::uint64_t bytes, Place place) {
  if (bytes > max_text_bytes)
    throw InputError(place, "the input is past the limit of 2 GiB of text");
}

Stream::Stream(Source source) : source_(std::move(source)) {
  buffer_.resize(padding + lookahead + read_size + padding);
  std::fill_n(buffer_.data(), padding, 0);
  const std::string_view start = ahead();
  if (start.starts_with("\xEF\xBB\xBF")) advance(3, 0);
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    advance(2, 0);
    convert_utf16(start[0] == '\xFE');
  }
}

void Stream::refill() {
  std::memmove(buffer_.data() + padding, buffer_.data() + at_, end_ - at_);
  end_ -= at_ - padding;
  at_ = padding;
  while (end_ - at_ < lookahead && source_) {
    const std::size_t count = source_({buffer_.data() + end_, read_size});
    if (count == 0) source_ = nullptr;
    end_ += count;
    bytes_read_ += count;
    check_text_size(bytes_read_, place_);
  }
  std::fill_n(buffer_.data() + end_, padding, 0);
}

void Stream::convert_utf16(bool big_endian) {
  Buffer<char16_t> units;
  for (std::string_view bytes = ahead(); !bytes.empty(); bytes = ahead()) {
    if (bytes.size() == 1) throw InputError(place_, "the UTF-16 text ends in half a character");
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
      const auto high = static_cast<unsigned char>(bytes[big_endian ? i : i + 1]);
      const auto low = static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
      units.push_back(static_cast<char16_t>(high << 8 | low));
    }
    advance(bytes.size() / 2 * 2, 0);
  }
  buffer_.resize(padding + 3 * units.size() + padding);
  try {
    char* const end = utf8::utf16to8(units.begin(), units.end(), buffer_.data() + padding);
    std::fill_n(end, padding, 0);
    at_ = padding;
    end_ = static_cast<std::size_t>(end - buffer_.data());
  } catch (const utf8::exception&) {
    throw InputError(place_, "the text has a UTF-16 byte-order mark, but is not valid UTF-16");
  }
}

}  // namespace twoends::input
