// Naming the known mistakes that explain every answer that a program gives.
#pragma once

#include "problems/generator.hpp"
#include "problems/mistakes.hpp"
#include "stress/judge.hpp"

namespace twoends::stress {

using problems::Generator;
using problems::Mistake;

/// One wrong answer fits many mistakes, and their near misses too. So while any is suspected, this
/// runs rows on which it would show, and others on which it would not, up to the largest size.
std::vector<const Mistake*> diagnose(Judge& judge, Generator& generator);

}  // namespace twoends::stress
