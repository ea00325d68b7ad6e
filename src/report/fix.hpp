// What the search for a fix found, in words.
#pragma once

#include "report/wording.hpp"
#include "stress/stress.hpp"

namespace twoends::report {

/// The fix, with its diff. There must be one.
Remark fix_remark(const stress::Finding& finding, bool hints_only);

/// What was looked for in vain, or "".
std::string why_no_fix(const stress::FixSearch& fix, const problems::Problem& problem);

/// "(items, 0, n - 1)"
std::string_view call_text(submission::RangeEnd end);

/// "line 5", or "lines 6 and 7"
std::string lines_text(const stress::Fix& fix);

}  // namespace twoends::report
