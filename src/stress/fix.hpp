// Looking for a small edit that makes a solution right, by running it.
#pragma once

#include "stress/search.hpp"
#include "submission/edits.hpp"

namespace twoends::stress {

struct FixSearch {
  enum class Outcome : std::uint8_t {
    not_tried,
    unfinished,   ///< Time ran out, or the user stopped it.
    none,         ///< No edit gives right answers.
    only_slower,  ///< Those that do are much slower than the original.
    too_slow,     ///< One is right on short inputs, but runs out of time as the original would.
    found,
  };

  Outcome outcome = Outcome::not_tried;
  std::size_t edits = 0;
  std::size_t tried = 0;
  std::optional<submission::Edit> edit{};
  Program fixed{};
  std::optional<submission::RangeEnd> range_end{};  ///< How that is called, if there is a choice.
  std::size_t searched = 0;  ///< The inputs of the whole search that it passed,
  std::size_t fresh = 0;     ///< and the further ones.
};

/// `judge` has the user's own program, and `search_all` is the search that it failed.
FixSearch find_fix(const Code& code, const Failure& failure, Judge& judge,
                   const std::function<SearchResult(Judge& judge)>& search_all);

}  // namespace twoends::stress
