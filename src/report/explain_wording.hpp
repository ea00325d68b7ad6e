// The views of `explain` in words, for the command line and the page alike.
#pragma once

#include <string>
#include <vector>

#include "explain/fusion_trace.hpp"
#include "explain/steps.hpp"
#include "explain/tree.hpp"

namespace twoends::text {

/// Which opening is played, and that the rest is about the row that it leaves.
std::string describe_opening(const explain::Subject& subject);

/// A heading, then a sentence for each choice, and last the conclusion.
std::vector<std::string> describe(const explain::Step& step, const explain::Subject& subject);

/// The count of leaves and, if some mislead, why.
std::string describe(const explain::Tree& tree, const explain::Subject& subject);

/// "1 - 5 + 2 = -2"
std::string describe(const explain::Fusion& fusion);

/// From the residue to the scores.
std::string describe(const explain::FusionTrace& trace);

}  // namespace twoends::text
