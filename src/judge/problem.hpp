// The judges' problems. `judge`, `stress` and `gen` know nothing of one but its row in this table.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "base/names.hpp"
#include "judge/constraints.hpp"

namespace twoends::judge {

enum class InputForm : std::uint8_t {
  list,     ///< [1,5,2]
  counted,  ///< The count, and then a line of items.
  wrapped,  ///< The count, and then the items over any lines.
  column,   ///< The count, and then an item a line.
  batch,    ///< Many games, each a line with its count first, and then 0.
};

enum class OutputForm : std::uint8_t {
  first,       ///< The first player's score.
  both,        ///< Both scores.
  margin,      ///< The first less the second.
  not_losing,  ///< true unless the second player wins.
  winning,     ///< true if the first player wins.
  sentence,    ///< The margin, in the words of spoj-twends.
};

constexpr Names<5> names_of(InputForm /*type*/) {
  return {"list", "counted", "wrapped", "column", "batch"};
}
constexpr Names<6> names_of(OutputForm /*type*/) {
  return {"first", "both", "margin", "not-losing", "winning", "sentence"};
}

struct Problem {
  std::string_view name{};
  std::string_view title{};
  Rules rules{};
  InputForm input = InputForm::list;
  OutputForm output = OutputForm::first;
  Constraints constraints{};
  /// Narrower constraints to make games within, where the judge's own have no bounds.
  std::optional<Constraints> bounded{};
  /// What a `class Solution` may call its method, for a problem that reads a list.
  std::vector<std::string_view> methods{};
  /// Whether one run of a program may have to answer several games.
  bool several_games = false;

  [[nodiscard]] Constraints for_generating() const { return bounded.value_or(constraints); }
  [[nodiscard]] bool is_yes_or_no() const {
    return output == OutputForm::not_losing || output == OutputForm::winning;
  }
};

/// The games of one input.
using Test = std::vector<Row>;

/// A variant of the user's own.
struct Variant {
  /// How many of the forms it may have. The later ones each belong to one judge.
  static constexpr std::size_t inputs = 2;
  static constexpr std::size_t outputs = 5;

  Rules rules{};
  InputForm input = InputForm::list;
  OutputForm output = OutputForm::first;
  std::optional<Range> count{};
  std::optional<Range> items{};
  bool distinct = false;
};

Problem custom_problem(const Variant& variant);

std::span<const Problem> problems();

/// Null if there is none.
const Problem* find_problem(std::string_view name);

}  // namespace twoends::judge
