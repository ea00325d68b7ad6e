#include "input/characters.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>

namespace twoends::input {
namespace {

constexpr Class classify(char32_t code) {
  switch (code) {
    case 0: return Class::invalid;
    case U' ':
    case U'\t':
    case U'\v':
    case U'\f':
    case U'\u00A0':
    case U'\u1680':
    case U'\u202F':
    case U'\u205F':
    case U'\u3000': return Class::space;
    case U'\n':
    case U'\r':
    case U'\x85':
    case U'\u2028':
    case U'\u2029': return Class::line_end;
    case U',':
    case U'，':
    case U'、':
    case U';': return Class::separator;
    case U':':
    case U'：':
    case U'=': return Class::colon;
    case U'[':
    case U'【':
    case U'{':
    case U'(': return Class::open;
    case U']':
    case U'】':
    case U'}':
    case U')': return Class::close;
    case U'×':
    case U'÷': return Class::symbol;
    default: break;
  }
  const auto in = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
  if (in(U'0', U'9')) return Class::digit;
  if (in(U'\u2000', U'\u200A')) return Class::space;
  // Whole blocks of scripts count as letters. Dashes, currency signs and full-width digits do not,
  // so a line that starts with one is an error and is never skipped as a title.
  const bool letter =
      in(U'a', U'z') || in(U'A', U'Z') || in(U'\u00C0', U'\u1FFF') || in(U'\u3040', U'\uD7FF');
  return letter ? Class::letter : Class::symbol;
}

constexpr auto ascii = [] {
  std::array<Class, 128> classes{};
  for (char32_t code = 0; code < classes.size(); ++code) classes[code] = classify(code);
  return classes;
}();

}  // namespace

Character first_character(std::string_view text) {
  const auto byte = static_cast<unsigned char>(text[0]);
  if (byte < ascii.size()) return {ascii[byte], byte == '\r' && text.starts_with("\r\n") ? 2U : 1U};
  const char* end = text.data();
  try {
    const Class type = classify(utf8::next(end, text.data() + text.size()));
    return {type, static_cast<std::size_t>(end - text.data())};
  } catch (const utf8::exception&) {
    return {};
  }
}

bool starts_with_error_cell(std::string_view text) {
  const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n,;]})\""));
  if (word.size() < 3 || word[1] == '#' || first_character(word.substr(1)).type == Class::digit)
    return false;
  const auto is_small = [](char byte) {
    return (byte >= 'a' && byte <= 'z') || static_cast<unsigned char>(byte) >= 0xE3;
  };
  const bool shouts = word.ends_with('!') || word.ends_with('?')
                          ? !is_small(word[1])
                          : std::none_of(word.begin(), word.end(), is_small);
  const std::size_t next = text.find_first_not_of(' ', word.size());
  return shouts && (next == std::string_view::npos ||
                    first_character(text.substr(next)).type != Class::letter);
}

}  // namespace twoends::input
