// Noticing that code which cannot be run is in another language than the one that was chosen.
#pragma once

#include <optional>
#include <string>

#include "problems/problem.hpp"

namespace twoends::web {

/// What to do instead, if the code looks like another language than `chosen`.
std::optional<std::string> advice_on_language(std::string_view code, std::string_view chosen,
                                              const problems::Problem& problem);

/// How to judge a file with the command line.
std::string command_advice(std::string_view file, const problems::Problem& problem);

}  // namespace twoends::web
