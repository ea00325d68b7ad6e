// The words for the rules' values, as flags, JSON and links spell them.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <twoends/solve.hpp>

namespace twoends {

/// The names of an enum's values, in order.
template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

constexpr Names<2> names_of(Strategy /*type*/) { return {"optimal", "greedy"}; }
constexpr Names<2> names_of(End /*type*/) { return {"left", "right"}; }
constexpr Names<2> names_of(Player /*type*/) { return {"first", "second"}; }
constexpr Names<3> names_of(Winner /*type*/) { return {"first", "second", "draw"}; }
constexpr Names<3> names_of(Method /*type*/) { return {"auto", "table", "search"}; }

/// Other enums join in by declaring names_of() beside themselves.
template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> named(std::string_view word) {
  constexpr auto names = names_of(Enum{});
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i] == word) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

}  // namespace twoends
