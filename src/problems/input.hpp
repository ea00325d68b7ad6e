// Reading a problem's input. Its form is known, so nothing is guessed.
#pragma once

#include "input/games.hpp"
#include "input/stream.hpp"
#include "problems/problem.hpp"

namespace twoends::problems {

/// Takes any spacing, and only notes a game outside the constraints. Throws input::InputError if
/// the input is not of the problem's form.
input::Games read_leniently(const Problem& problem, input::Source source);

/// Throws input::InputError unless the input is inside the constraints and has exactly the judge's
/// bytes.
input::Games read_strictly(const Problem& problem, const input::Source& source);

Test test_of(const input::Games& games);

}  // namespace twoends::problems
