// The views of `explain` as text. Each prints to standard output.
#pragma once

#include "cli/render/grid.hpp"
#include "explain/score_table.hpp"
#include "explain/tree.hpp"

namespace twoends::cli {

// table_text.cpp
Grid openings_grid(const explain::Openings& ring);
void print_table(const explain::ExplainedGame& game, const explain::ScoreTable& table);
void print_markdown(const explain::ExplainedGame& game, const explain::ScoreTable& table);
void print_csv(const explain::ExplainedGame& game, const explain::ScoreTable& table);

// tree_text.cpp
void print_tree(const explain::ExplainedGame& game, const explain::Tree& tree);
void print_dot(const explain::ExplainedGame& game, const explain::Tree& tree);

}  // namespace twoends::cli
