"""What release 1.1 added for scripts, recorded as in commands_test.py. It must hold, unchanged."""

import json
from pathlib import Path

import commands_test
from support import shell

FILES = {
    "row.txt": "RRLL\n",
    "took.txt": "1,6,0,0\n",
    "right.py": "def stoneGame(a): return True\n",
    "mine.py": "def best(a): return a[0]\n",
    "broken.py": "def (\n",
    "solution.py": """class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        d = [[0] * n for _ in range(n)]
        for i in range(n):
            d[i][i] = nums[i]
            for j in range(i + 1, n):
                d[i][j] = max(nums[i] - d[i + 1][j], nums[j] - d[i][j - 1])
        return d[0][n - 1] >= 0
""",
}


class Released(commands_test.Released):
    def test_every_record(self):
        for name, text in FILES.items():
            self.write(name, text)
        for record in json.loads(Path(__file__).with_name("commands_1_1.json").read_text()):
            with self.subTest(record["command"]):
                result = shell(record["command"], cwd=self.folder)
                actual = {"status": result.returncode, "output": result.stdout}
                if "json" in record:
                    actual["json"] = [json.loads(line) for line in result.stdout.splitlines()]
                self.assert_keeps({**actual, "command": record["command"]}, record)
