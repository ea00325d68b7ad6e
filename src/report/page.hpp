// What the page can ask about a game. apps/web/src/protocol.ts gives the shape of each answer.
#pragma once

#include <string>

#include "explain/score_table.hpp"
#include "input/layouts.hpp"

namespace twoends::report {

enum class Topic : std::uint8_t { table, steps, tree, fusion, result, line, match };

constexpr Names<7> names_of(Topic /*type*/) {
  return {"table", "steps", "tree", "fusion", "result", "line", "match"};
}

struct Question {
  Topic topic = Topic::result;
  std::string items{};
  std::optional<input::Layout> layout{};
  Rules rules{};
  Options options{};
  explain::CellKind cells = explain::CellKind::score;
  explain::Cell cell{};            ///< Of a step.
  std::optional<Player> person{};  ///< Their seat in a match, unless they have both,
  std::string line{};              ///< and its moves so far.
};

/// JSON with the answer, or with a refusal that says why there is none.
std::string reply_to(const Question& question);

}  // namespace twoends::report
