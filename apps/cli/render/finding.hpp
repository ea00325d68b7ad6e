// What `stress` found.
#pragma once

#include "stress/stress.hpp"

namespace twoends::cli {

/// The verdict and any failing input, which are known first.
void print_verdict(const stress::Finding& finding, const problems::Problem& problem);

/// The rest of the report.
void print_remarks(const stress::Finding& finding, const problems::Problem& problem,
                   bool hints_only);

}  // namespace twoends::cli
