// Reading a problem's input. Its form is known, so nothing is guessed.
#pragma once

#include <string>

#include "input/stream.hpp"
#include "judge/problem.hpp"

namespace twoends::judge {

struct Reading {
  Test test;
  std::vector<std::string> notes;
};

/// Takes any spacing, and only notes a game outside the constraints. Throws input::InputError if
/// the input is not of the problem's form.
Reading read_leniently(const Problem& problem, input::Source source);

/// Throws input::InputError unless the input is inside the constraints and has exactly the judge's
/// bytes.
Test read_strictly(const Problem& problem, const input::Source& source);

}  // namespace twoends::judge
