// What `stress` found.
#pragma once

#include <set>

#include "report/finding.hpp"

namespace twoends::cli {

/// The verdict and any failing input, which are known first.
void print_verdict(const stress::Finding& finding, const problems::Problem& problem);

/// The rest of the report.
void print_remarks(const stress::Finding& finding, const problems::Problem& problem,
                   bool hints_only, std::set<std::string> shown = {});

/// Those whose sentences are not yet in `shown`, which gains them.
void print_remarks_so_far(const report::FindingReport& words, std::set<std::string>& shown);

}  // namespace twoends::cli
