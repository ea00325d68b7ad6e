class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        d = [[0] * n for _ in range(n)]
        for i in range(n):
            d[i][i] = nums[i]
            for j in range(i + 1, n):
                d[i][j] = max(nums[i] - d[i + 1][j], nums[j] - d[i][j - 1])
        return d[0][n - 1] >= 0
