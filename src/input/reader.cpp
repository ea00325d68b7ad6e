#include "input/reader.hpp"

#include "input/bare.hpp"
#include "input/layout.hpp"
#include "input/lists.hpp"

namespace twoends::input {
namespace {

Games find_games(ListFinder& finder, Lexer& lexer, std::optional<Layout> layout) {
  BareLines lines;
  std::optional<InputError> not_bare;
  try {
    lines = read_bare_lines(finder, lexer);
  } catch (const UnbracketedInputError& error) {
    not_bare = error;
  }

  if (std::optional<Games> lists = finder.finish(lines.runs.size() > 0)) {
    if (layout) lists->notes.emplace_back("the layout is not used: each bracketed list is a game");
    return std::move(*lists);
  }
  if (not_bare) throw InputError(*not_bare);
  Games games = lay_out(std::move(lines), layout);
  if (games.size() == 0) {
    throw InputError({},
                     games.notes.empty()
                         ? "the input has no game in it: give items such as 1 5 2, or [] for none"
                         : "the input has no game in it: a line that starts with a letter is a "
                           "title, unless it is a label and then numbers, as in 'piles: 1 5 2'");
  }
  return games;
}

}  // namespace

Games read_games(Lexer lexer, std::optional<Layout> layout) {
  ListFinder finder(lexer);
  Games games = find_games(finder, lexer, layout);
  if (const std::optional<Place> place = finder.skipped())
    games.notes.insert(games.notes.begin(), located(*place, "skipped an answer or an explanation"));
  if (!games.notes.empty()) games.notes.back() += "; read " + games.summary();
  return games;
}

}  // namespace twoends::input
