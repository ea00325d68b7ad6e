// What `stress` found, for a person or for a program.
#pragma once

#include "judge/stress.hpp"

namespace twoends::cli {

void print_finding(const judge::Finding& finding, const judge::Problem& problem);
void print_finding_json(const judge::Finding& finding, const judge::Problem& problem);

}  // namespace twoends::cli
