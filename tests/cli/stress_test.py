"""`stress` on real programs and solutions."""

import json
import os
import sys

from support import ROOT, Case, on_terminal, twoends

PROGRAMS = ROOT / "tests/cli/programs"


def attempt(name):
    return ["--", sys.executable, "-S", PROGRAMS / "attempts.py", name]


class Mistakes(Case):
    def find(self, problem, name, *flags):
        found = self.json("stress", problem, *flags, *attempt(name), status=1)
        self.assertEqual((found["verdict"], found["minimal"]), ("wrong-answer", True))
        return found

    def test_each_known_mistake_is_caught_shrunk_and_diagnosed(self):
        for problem, name, count, diagnosis in [
            ("leetcode-486", "always-true", 3, ["always-true", "any-leaf"]),
            ("leetcode-486", "any-leaf", 3, ["always-true", "any-leaf"]),
            ("leetcode-486", "draw-loses", 1, ["draw-loses"]),
            ("leetcode-486", "greedy", 4, ["greedy"]),
            ("leetcode-486", "parity", 5, ["parity"]),
            ("laicode-657", "wrong-opponent", 5, ["wrong-opponent"]),
            ("laicode-657", "wrong-tie", 5, ["wrong-tie"]),
            ("cses-1097", "overflow", 5, ["overflow"]),
        ]:
            with self.subTest(name):
                found = self.find(problem, name)
                self.assertEqual((len(found["items"]), found["diagnosis"]), (count, diagnosis))

    def test_the_keys_of_a_finding(self):
        found = self.find("leetcode-486", "always-true")
        self.assertEqual(
            list(found.items())[1:5],
            [
                ("items", [0, 1, 0]),
                ("input", "[0,1,0]\n"),
                ("expected", "false"),
                ("actual", "True"),
            ],
        )

    def test_other_bugs_are_caught_and_get_no_diagnosis(self):
        for problem, name, items in [
            ("leetcode-486", "long-rows", [0] * 17),
            ("cses-1097", "large-values", [999_999_001]),
            ("cses-1097", "modulus", [10**9] * 3),
            ("spoj-twends", "uncounted", [1, 1]),
        ]:
            with self.subTest(name):
                found = self.find(problem, name)
                self.assertEqual((found["items"], found["diagnosis"]), (items, []))

    def test_it_can_start_from_a_case(self):
        found = self.find("leetcode-486", "always-true", "--case", "nums = [3,70,4]", "--runs", 1)
        self.assertEqual((found["items"], found["runs"]), ([0, 1, 0], 1))
        outside = twoends("stress", "leetcode-486", "--case", "1 -2", *attempt("right"))
        self.refused(outside, "item 2 is -2, and must be 0 to 10000000")

    def test_a_custom_problem_shrinks_inside_its_default_bounds(self):
        wrong = ["--", "echo", "-1"]
        self.assertEqual(self.json("stress", "custom", *wrong, status=1)["items"], [1])
        outside = self.json("stress", "custom", "--case", "500 -3", *wrong, status=1)
        self.assertEqual(outside["items"], [])

    def test_a_flood_of_prints_is_abridged(self):
        text = self.output("stress", "custom", "--", "sh", "-c", "seq 500 >&2", status=1)
        shown = text.split("stderr")[1].split("To see why")[0].split()
        self.assertEqual(shown, [*map(str, range(1, 9)), "...", *map(str, range(493, 501))])

    def test_the_command_that_it_suggests_explains_the_failure(self):
        text = self.output("stress", "laicode-657", *attempt("wrong-tie"), status=1)
        expected = text.split("expected")[1].split()[0]
        command = text.split("To see why: twoends ")[1].split()
        self.assertEqual(str(self.json(*command)["table"][0][-1]), expected)

    def test_a_right_program_passes(self):
        self.assertEqual(
            self.json("stress", "leetcode-486", *attempt("right")),
            {"verdict": "passed", "runs": 200},
        )

    def test_a_terminal_shows_progress(self):
        seen = on_terminal(
            "stress", "leetcode-877", "--", "sh", "-c", "sleep 0.2; echo true", until="of 200"
        )
        self.assertRegex(seen, r"trying input \d+ of 200")

    def test_bad_usage(self):
        for arguments, words in [
            (["leetcode-486"], "either --solution"),
            (["leetcode-486", "--solution", "a.py", "--", "cat"], "either --solution"),
            (["leetcode-1", "--", "cat"], "is not a problem"),
            (["leetcode-486", "--ring", "--", "cat"], "goes with the problem 'custom'"),
            (["leetcode-486", "--timeout", "0", "--", "cat"], "--timeout takes seconds"),
            (["leetcode-486", "--", "./no such; program"], "cannot run './no such; program'"),
            (["cses-1097", "--solution", "a.py"], "reads standard input"),
            (["leetcode-486", "--solution", "missing.py"], "cannot read missing.py"),
            (["leetcode-486", "--solution", "a.rs"], ".py, .java or .cpp"),
        ]:
            with self.subTest(arguments):
                self.refused(twoends("stress", *arguments), words)


RIGHT_PYTHON = """\ufefffrom __future__ import annotations\r
from dataclasses import dataclass\r
@dataclass\r
class Scores:\r
    first: int\r
class Solution:\r
    def PredictTheWinner(self, nums: List[int]) -> bool:\r
        print("débug", nums)\r
        @lru_cache(None)\r
        def lead(i, j):\r
            return max(nums[i] - lead(i + 1, j), nums[j] - lead(i, j - 1)) if i <= j else 0\r
        return lead(0, len(nums) - 1) >= 0 > -math.inf\r
"""

RIGHT_JAVA = """\ufeffpackage my.leet;
public class Solution {
  Map<Pair<Integer, Integer>, Integer> memo = Map.of(new Pair<>(0, 1), 2);
  public boolean stoneGame(int[] piles) {
    System.out.println("débug " + Arrays.toString(piles));
    int[] lead = piles.clone();
    for (int length = 1; length < piles.length; length++)
      for (int i = 0; i + length < piles.length; i++)
        lead[i] = Math.max(piles[i] - lead[i + 1], piles[i + length] - lead[i]);
    return lead[0] > 0;
  }
}
"""

WRONG_CPP = """#define int long long
class Solution {
 public:
  bool predictTheWinner(vector<int>& nums) { cout << "débug\\n"; return true; }
};
signed main() { return 1; }
"""


class Solutions(Case):
    def stress(self, problem, file, *flags, **environment):
        """Also checks that no temporary file is left."""
        scratch = self.folder / "tmp"
        scratch.mkdir(exist_ok=True)
        env = {**os.environ, "TMPDIR": str(scratch), **environment}
        result = twoends("stress", problem, "--json", "--solution", file, *flags, env=env)
        self.assertEqual(list(scratch.iterdir()), [])
        return result

    def test_right_solutions_pass_whatever_they_print(self):
        for problem, file in [
            ("leetcode-486", self.write("my $(solution).py", RIGHT_PYTHON)),
            ("leetcode-877", self.write("Mine.java", RIGHT_JAVA)),
            ("laicode-657", PROGRAMS / "solution.cpp"),
        ]:
            with self.subTest(problem):
                result = self.stress(problem, file, "--runs", 30)
                self.assertEqual(result.stdout, '{"verdict":"passed","runs":30}\n', result.stderr)

    def test_a_wrong_solution_has_its_prints_shown_apart(self):
        found = json.loads(self.stress("leetcode-486", self.write("a.cpp", WRONG_CPP)).stdout)
        self.assertEqual(
            (found["items"], found["actual"], found["stderr"]), ([0, 1, 0], "true", "débug\n")
        )

    def test_what_a_class_keeps_between_games_is_caught(self):
        for name, source in [
            (
                "a.py",
                "class Solution:\n seen = []\n"
                " def stoneGame(s, a): s.seen.append(a); return len(s.seen) == 1",
            ),
            (
                "a.java",
                "class Pair {} class Solution { static int calls; Pair own = new Pair();"
                " boolean stoneGame(int[] a) { return calls++ == 0; } }",
            ),
            (
                "a.cpp",
                "int calls; struct Solution { bool stoneGame(vector<int>) { return !calls++; } };",
            ),
        ]:
            with self.subTest(name):
                result = self.stress("leetcode-877", self.write(name, source), "--runs", 30)
                found = json.loads(result.stdout)
                self.assertEqual((found["input"].count("["), found["actual"]), (2, "true\nfalse"))

    def test_an_exception_is_a_crash_with_the_solutions_own_line(self):
        for name, source, line in [
            ("a.py", "class Solution:\n def canWin(self, a): return a[0]", '"solution.py", line 2'),
            (
                "a.java",
                "class Solution {\nint canWin(int[] a) { return a[0]; } }",
                "Solution.java:2",
            ),
        ]:
            with self.subTest(name):
                found = json.loads(self.stress("laicode-657", self.write(name, source)).stdout)
                self.assertEqual((found["verdict"], found["items"]), ("crash", []))
                self.assertIn(line, found["stderr"])

    def test_what_cannot_be_built_is_not_a_wrong_answer(self):
        for name, source, words in [
            ("a.py", "class Solution:\n def (", "SyntaxError"),
            ("a.py", RIGHT_PYTHON, "no class Solution with a method canWin"),
            ("a.java", "class Solution {", "does not compile"),
            ("a.java", RIGHT_JAVA, "no class Solution with a method canWin"),
            ("a.cpp", "class Solution {", "does not compile"),
            ("a.cpp", WRONG_CPP, "no public method canWin"),
        ]:
            with self.subTest(name=name, words=words):
                self.refused(self.stress("laicode-657", self.write(name, source)), words)

    def test_a_missing_compiler_is_named(self):
        for name, tool in [("a.py", "python3"), ("a.java", "javac"), ("a.cpp", "c++")]:
            result = self.stress("laicode-657", self.write(name, ""), PATH=str(self.folder))
            self.refused(result, f"cannot run '{tool}'")
