#include "text/wording.hpp"

#include <fmt/core.h>

#include "text/names.hpp"

namespace twoends::text {
namespace {

std::string describe(const Rules& rules) {
  std::string words = rules.first == rules.second
                          ? fmt::format("both {}", name(rules.first))
                          : fmt::format("{} against {}", name(rules.first), name(rules.second));
  if (rules.shape == Shape::ring) words += ", on a ring";
  if (rules.first == Strategy::greedy || rules.second == Strategy::greedy) {
    words += fmt::format(", ties to the {}", name(rules.tie));
  }
  return words;
}

}  // namespace

std::string headline(const Scores& scores, const Rules& rules) {
  const bool second = scores.winner() == Winner::second;
  const char* const verdict = second                             ? "Second wins"
                              : scores.winner() == Winner::first ? "First wins"
                                                                 : "A draw,";
  return fmt::format("{} {} to {} ({}).", verdict, second ? scores.second : scores.first,
                     second ? scores.first : scores.second, describe(rules));
}

}  // namespace twoends::text
