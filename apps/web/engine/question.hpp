// What the page can ask about a game. apps/web/src/protocol.ts gives the shape of each answer.
#pragma once

#include <string>

#include "explain/score_table.hpp"
#include "input/layouts.hpp"

namespace twoends::web {

enum class Topic : std::uint8_t {
  table,
  steps,
  tree,
  fusion,
  result,
  line,
  match,
  check,
  problems,
  language
};

constexpr Names<10> names_of(Topic /*type*/) {
  return {"table", "steps", "tree",  "fusion",   "result",
          "line",  "match", "check", "problems", "language"};
}

struct Question {
  Topic topic = Topic::result;
  std::string items{};
  std::optional<input::Layout> layout{};
  Rules rules{};
  Options options{};
  explain::CellKind cells = explain::CellKind::score;
  explain::Cell cell{};                     ///< Of a step.
  std::optional<Player> person{};           ///< Their seat in a match, unless they have both,
  std::string line{};                       ///< and its moves so far.
  std::string table{};                      ///< The user's own, to check,
  std::optional<explain::CellKind> kind{};  ///< and what its cells are, if they say.
  std::string code{};                       ///< Whose language is wanted.
};

/// JSON with the answer, or with a refusal that says why there is none.
std::string reply_to(const Question& question);

}  // namespace twoends::web
