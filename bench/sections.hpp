// The benchmark's sections. Each prints Markdown, and runs in the folder that holds the programs.
#pragma once

namespace twoends::bench {

void measure_processes();
void measure_optimal();
void measure_short_games();
void measure_growth();
void measure_greedy();
void measure_stress();
void draw_plot();

}  // namespace twoends::bench
