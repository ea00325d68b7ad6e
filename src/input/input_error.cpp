#include "input/input_error.hpp"

#include <fmt/format.h>
#include <utf8.h>

namespace twoends::input {

std::string located(Place place, std::string_view message) {
  return fmt::format("line {}, column {}: {}", place.line, place.column, message);
}

std::string printable(std::string_view text) {
  std::string valid;
  // The added spaces complete any last sequence, which utfcpp would otherwise throw at.
  const std::string padded = std::string(text) + "   ";
  utf8::replace_invalid(padded.begin(), padded.end(), std::back_inserter(valid));
  valid.resize(valid.size() - 3);

  std::string shown;
  for (auto at = valid.cbegin(); at != valid.cend();) {
    const std::uint32_t code = utf8::unchecked::next(at);
    const bool control =
        (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7F && code < 0xA0);
    const bool invisible = (code >= 0x200B && code <= 0x200F) ||
                           (code >= 0x202A && code <= 0x202E) ||
                           (code >= 0x2060 && code <= 0x2069) || code == 0xFEFF;
    if (control || invisible) {
      shown += fmt::format("<U+{:04X}>", code);
    } else {
      utf8::unchecked::append(code, std::back_inserter(shown));
    }
  }
  return shown;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 40;
  if (text.size() <= longest) return "'" + printable(text) + "'";
  const std::string_view start = text.substr(0, longest);
  const auto whole =
      static_cast<std::size_t>(utf8::find_invalid(start.begin(), start.end()) - start.begin());
  return "'" + printable(start.substr(0, whole)) + "...'";
}

}  // namespace twoends::input
