// A small solution with a common bug: it fills the rows of its table in the wrong order.
import type { Problem } from "../protocol";
import type { Language } from "./protocol";

export function sampleFor(
  { functions: [name = ""], yesOrNo }: Problem,
  language: Language,
): string {
  if (!name || language === "c")
    return `${language === "python" ? "#" : "//"} Paste ${name ? "your function" : "a whole program"} here.\n`;
  if (language === "cpp") {
    return `class Solution {
public:
    ${yesOrNo ? "bool" : "int"} ${name}(vector<int>& nums) {
        int n = nums.size();
        vector<vector<int>> d(n, vector<int>(n));
        for (int i = 0; i < n; i++) {
            d[i][i] = nums[i];
            for (int j = i + 1; j < n; j++)
                d[i][j] = max(nums[i] - d[i + 1][j], nums[j] - d[i][j - 1]);
        }
        return ${yesOrNo ? "d[0][n - 1] >= 0" : "(accumulate(nums.begin(), nums.end(), 0) + d[0][n - 1]) / 2"};
    }
};
`;
  }
  if (language === "python") {
    return `class Solution:
    def ${name}(self, nums):
        n = len(nums)
        d = [[0] * n for _ in range(n)]
        for i in range(n):
            d[i][i] = nums[i]
            for j in range(i + 1, n):
                d[i][j] = max(nums[i] - d[i + 1][j], nums[j] - d[i][j - 1])
        return ${yesOrNo ? "d[0][n - 1] >= 0" : "(sum(nums) + d[0][n - 1]) // 2"}
`;
  }
  return `function ${name}(nums) {
    const n = nums.length;
    const d = nums.map(() => Array(n).fill(0));
    for (let i = 0; i < n; i++) {
        d[i][i] = nums[i];
        for (let j = i + 1; j < n; j++) {
            d[i][j] = Math.max(nums[i] - d[i + 1][j], nums[j] - d[i][j - 1]);
            if (n < 10) console.log(\`d[\${i}][\${j}] = \${d[i][j]}\`);
        }
    }
    return ${yesOrNo ? "d[0][n - 1] >= 0" : "(nums.reduce((a, b) => a + b) + d[0][n - 1]) / 2"};
}
`;
}
