// A right answer to laicode-657, with a print of its own. It is also the driver's stand-in
// solution when the build checks that.
#include <algorithm>
#include <cstdio>
#include <vector>

class Solution {
 public:
  // NOLINTNEXTLINE(readability-*): the judge fixes the signature.
  int canWin(std::vector<int> nums) {
    std::puts("thinking");
    const std::size_t n = nums.size();
    // By the first item and one past the last.
    std::vector<std::vector<int>> best(n + 1, std::vector<int>(n + 1));
    const auto after_greedy = [&](std::size_t i, std::size_t j) {
      if (i == j) return 0;
      return nums[i] > nums[j - 1] ? best[i + 1][j] : best[i][j - 1];
    };
    for (std::size_t i = n; i-- > 0;) {
      for (std::size_t j = i + 1; j <= n; ++j) {
        best[i][j] =
            std::max(nums[i] + after_greedy(i + 1, j), nums[j - 1] + after_greedy(i, j - 1));
      }
    }
    return best[0][n];
  }
};
