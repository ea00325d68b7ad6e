// What `stress` found.
#pragma once

#include "stress/stress.hpp"

namespace twoends::cli {

void print_finding(const judge::Finding& finding, const judge::Problem& problem);

}  // namespace twoends::cli
