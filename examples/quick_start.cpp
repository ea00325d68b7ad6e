#include <iostream>
#include <twoends/twoends.hpp>

int main() {
  const std::vector<std::int64_t> items{2, 1, 100, 3};
  const twoends::Rules rules{.second = twoends::Strategy::greedy};

  const twoends::Scores scores = twoends::solve(items, rules);
  std::cout << scores.first << " to " << scores.second << '\n';

  const twoends::Solution best = twoends::best_line(items, rules);
  std::cout << "by " << to_string(best.line) << '\n';

  const twoends::Review verdict = twoends::review(items, rules, twoends::parse_line("R"));
  std::cout << "R loses " << verdict.moves[0].loss << '\n';
}
