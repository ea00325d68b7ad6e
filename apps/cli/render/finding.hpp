// What `stress` found.
#pragma once

#include "stress/stress.hpp"

namespace twoends::cli {

void print_finding(const stress::Finding& finding, const problems::Problem& problem);

}  // namespace twoends::cli
