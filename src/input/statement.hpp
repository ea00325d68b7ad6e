// The headings of a problem statement, under which only the input holds games.
#pragma once

#include <cstdint>
#include <optional>

#include "text/text.hpp"

namespace twoends::input {

enum class Section : std::uint8_t { input, output, prose };

inline std::optional<Section> section_headed_by(std::string_view word) {
  if (contains_any(word, {"Input", "Example", "Entr", "Eingabe", "Вход", "Ввод", "输入", "示例"}))
    return Section::input;
  if (contains_any(word, {"\""})) return std::nullopt;  // A key in JSON.
  if (contains_any(word, {"Output", "输出"})) return Section::output;
  if (contains_any(word, {"Explanation", "Constraints", "Explica", "Erklärung", "яснение", "解释"}))
    return Section::prose;
  return std::nullopt;
}

}  // namespace twoends::input
