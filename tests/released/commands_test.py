"""What release 1.0 printed for scripts. commands.json must hold, unchanged, in every later one.

A record has a shell command and its exit status, and may have its exact `output` or its `json`, an
object a line. Objects may gain keys. "*" stands for a value that is not promised.
"""

import json
from pathlib import Path

from support import Case, shell


class Released(Case):
    def assert_keeps(self, actual, recorded):
        if isinstance(recorded, dict):
            for key, value in recorded.items():
                self.assert_keeps(actual[key], value)
        elif isinstance(recorded, list):
            self.assertEqual(len(actual), len(recorded))
            for pair in zip(actual, recorded):
                self.assert_keeps(*pair)
        elif recorded != "*":
            self.assertEqual((actual, type(actual)), (recorded, type(recorded)))

    def test_every_record(self):
        self.write("game.txt", "3\n1 5 2\n")
        self.write("a.py", "class Solution:\n  def stoneGame(self, piles): return True\n")
        for record in json.loads(Path(__file__).with_name("commands.json").read_text()):
            with self.subTest(record["command"]):
                result = shell(record["command"], cwd=self.folder)
                self.assertEqual(result.returncode, record["status"], result.stderr)
                if "output" in record:
                    self.assertEqual(result.stdout, record["output"])
                if "json" in record:
                    objects = [json.loads(line) for line in result.stdout.splitlines()]
                    self.assert_keeps(objects, record["json"])
