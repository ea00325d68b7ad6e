// The headings of a problem statement, under which only the input holds games.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

namespace twoends::input {

enum class Section : std::uint8_t { input, output, prose };

inline std::optional<Section> section_headed_by(std::string_view word) {
  const auto has_any = [&](std::initializer_list<std::string_view> parts) {
    return std::any_of(parts.begin(), parts.end(), [&](std::string_view part) {
      return word.find(part) != std::string_view::npos;
    });
  };
  if (has_any({"Input", "Example", "Entr", "Eingabe", "Вход", "Ввод", "输入", "示例"}))
    return Section::input;
  if (has_any({"\""})) return std::nullopt;  // A key in JSON.
  if (has_any({"Output", "输出"})) return Section::output;
  if (has_any({"Explanation", "Constraints", "Explica", "Erklärung", "яснение", "解释"}))
    return Section::prose;
  return std::nullopt;
}

}  // namespace twoends::input
