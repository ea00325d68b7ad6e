// What a wrong program computes, and why that is wrong, in words.
#pragma once

#include "report/wording.hpp"
#include "stress/stress.hpp"

namespace twoends::report {

/// The sum, and what it means.
std::string sum_text(const stress::Sum& sum, const problems::Problem& problem);

/// What many rows show, or "".
std::string pattern_text(const stress::Finding& finding, const problems::Problem& problem);

/// What to look at in the code. The reason must have a sum.
std::string next_step(const stress::Reason& reason, const problems::Problem& problem);

}  // namespace twoends::report
