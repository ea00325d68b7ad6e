// A solved game as one line of JSON.
#pragma once

#include <string>
#include <twoends/solve.hpp>

namespace twoends::report {

/// Appends the object and a line break. A batch writes millions of these, and they hold only
/// numbers and fixed words, so no JSON tree is built.
void append_json(std::string& out, const Scores& scores, const Line* line);

}  // namespace twoends::report
