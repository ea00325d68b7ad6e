// The views of `explain` in words, for the command line and the page alike.
#pragma once

#include <string>
#include <vector>

#include "explain/fusion_trace.hpp"
#include "explain/steps.hpp"
#include "explain/tree.hpp"

namespace twoends::report {

/// Which opening is played, and that the rest is about the row that it leaves.
std::string opening_sentence(const explain::ExplainedGame& game);

/// A heading, then a sentence for each choice, and last the conclusion.
std::vector<std::string> step_sentences(const explain::Step& step,
                                        const explain::ExplainedGame& game);

/// The count of leaves and, if some mislead, why.
std::string tree_conclusion(const explain::Tree& tree, const explain::ExplainedGame& game);

/// "1 - 5 + 2 = -2"
std::string fusion_sum(const explain::Fusion& fusion);

/// From the residue to the scores.
std::string fusion_conclusion(const explain::FusionTrace& trace);

}  // namespace twoends::report
