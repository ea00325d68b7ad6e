"""The first wrong cell. Set TWOENDS_MUTANTS to try more than one mutant of each style."""

import inspect
import io
import os
import random
import re
import subprocess
import sys
import tokenize

from programs import styles
from support import ROOT, Case, twoends

STYLES = [f for f in vars(styles).values() if getattr(f, "__module__", "") == styles.__name__]
IMPORTS = "from functools import lru_cache\nfrom itertools import accumulate\n"
DRIVER = ROOT / "apps/cli/languages/drivers/driver.py"
SWAPS = "+ -,- +,max min,min max,> >=,< <=,<= <,== >=,0 1,1 0,1 2,2 1,i j,j i,True False,False True"
WRONG_CELL = re.compile(
    r"On \[(?P<row>[\d, ]+)\], (?:line \d+ sets (?P<a>.*?) to (?P<x>-?\d+)"
    r"|line \d+ (?:returns|finds) (?P<y>-?\d+) (?:for|in) (?P<b>.*?)"
    r"|(?P<c>.*?) is never filled, and line \d+ reads it as (?P<z>-?\d+))\. Your"
)


def source_of(style):
    return IMPORTS + inspect.getsource(style)


def mutants(style):
    """Those that differ by one token, and give a wrong answer with no exception."""
    source = source_of(style)
    rows = [random.Random(n).choices(range(1, 9), k=1 + n % 7) for n in range(60)]
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        for old, new in map(str.split, SWAPS.split(",")):
            if token.string != old:
                continue
            lines = source.split("\n")
            at, line = token.start[0] - 1, token.line.rstrip("\n")
            lines[at] = new.join([line[: token.start[1]], line[slice(token.end[1], None)]])
            names = {}
            try:
                exec("\n".join(lines), names)
                if [names[style.__name__](row) for row in rows] != list(map(style, rows)):
                    yield "\n".join(lines)
            except Exception:
                continue


class GivenTables(Case):
    def check(self, table, *arguments, status=0):
        return self.json("explain", "--check", "-", *arguments, stdin=table, status=status)

    def test_a_published_example_has_three_wrong_cells(self):
        table = "2 2 102 102\n1 100 103\n101 100\n3\n"
        wrong = [([2, 2], 101, 100), ([0, 2], 102, 101), ([1, 3], 103, 4)]
        self.assertEqual(
            self.check(table, "--second", "greedy", 2, 1, 100, 3, status=1),
            {
                "cells": "score",
                "checked": 10,
                "wrong": [dict(zip(["cell", "actual", "expected"], one)) for one in wrong],
            },
        )

    def test_reads_what_explain_writes(self):
        items = random.Random(1).sample(range(-500, 5000), 25)
        for cells in ["score", "margin"]:
            for form in ["--format=text", "--format=markdown", "--format=csv", "--json"]:
                table = self.output("explain", "--cells", cells, form, *items)
                self.assertEqual(
                    self.check(table, *items), {"cells": cells, "checked": 325, "wrong": []}, form
                )

    def test_finds_the_wrong_cell_in_any_form(self):
        for table in [
            "[[1,4,-2],[5,4],[2]]",
            "1 4 -2\r\n0 5 4\r\n0 0 2",
            "1,4,-2\n,5,4\n,,2",
            "1 4 ?\n  5 4",
            "{(0, 0): 1, (0, 1): 4, (1, 2): 4}",
            "d[0][1] = 5 - 1 = 4\nd[1][2] = max(5 - d[2][2], 2 - 5) = 4",
            "start\nd[1][1] = 1\nd[2][2] = 5\nd[3][3] = 2\nd[1][2] = 4\nd[2][3] = 4\nend",
        ]:
            result = self.check(table, 1, 5, 2, status=1)
            self.assertEqual(result["cells"], "margin", table)
            self.assertEqual(result["wrong"], [{"cell": [1, 2], "actual": 4, "expected": 3}], table)

    def test_refuses_what_is_no_table_of_the_items(self):
        for table, words in [
            ("", "no cell"),
            ("d[0][1] = 5 - 1", "one whole number"),
            ("1 5 z3", "'z3'"),
            ("9 9 9\n9 9", "other items"),
        ]:
            self.refused(twoends("explain", "--check", "-", 1, 5, 2, stdin=table), words)
        result = self.check("dp[0][2] = 7", "--cells", "score", 1, 5, 2, status=1)
        self.assertEqual(result["wrong"], [{"cell": [0, 2], "actual": 7, "expected": 3}])


class Solutions(Case):
    def stress(self, style, source, *flags):
        rules = ["--second", "greedy"] if "greedy" in style.__name__ else []
        file = self.write("solution.py", source)
        flags = [*rules, *flags, "--count", "1..9", "--function", style.__name__]
        return " ".join(twoends("stress", "custom", *flags, "--solution", file).stdout.split())

    def right_value(self, style, row, label):
        """What the right solution keeps in that cell, whatever we take its cells to mean."""
        file = self.write("right.py", source_of(style))
        command = [sys.executable, "-B", DRIVER, "trace", file, style.__name__]
        shell = ["sh", "-c", '"$@" 3<&0 4>/dev/null', "sh", *command]
        subprocess.run(shell, input=row.replace(",", "").encode(), cwd=self.folder, check=True)
        cells = (self.folder / "cells.txt").read_text()
        return (re.findall(rf"^{re.escape(label)} = (\S+)", cells, re.M) or [None])[-1]

    def names_a_wrong_cell(self, style, source, report):
        """Fails if the cell that it names is right."""
        named = WRONG_CELL.search(report)
        self.assertEqual(bool(named), "goes wrong here" in report, report)
        if named:
            label = named["a"] or named["b"] or named["c"]
            actual = named["x"] or named["y"] or named["z"]
            with self.subTest(source=source, report=report):
                self.assertNotEqual(self.right_value(style, named["row"], label), actual)
        return bool(named)

    def test_a_bug_that_looks_like_another_convention_blames_no_right_cell(self):
        for style, old, new in [
            (styles.memo_dictionary, "return memo[i, j]", "return memo[j, j]"),
            (styles.turn_flag, "play(i, j - 1, True)", "play(j, j - 1, True)"),
            (styles.pairs, "dp[i][j] = max", "dp[i][i] = max"),
            (styles.length_and_start, "d[k - 1][i])", "d[k][i])"),
        ]:
            source = source_of(style).replace(old, new)
            report = self.stress(style, source)
            self.assertIn("Wrong answer", report)
            self.names_a_wrong_cell(style, source, report)

    def test_a_right_table_is_never_blamed(self):
        self.assertGreaterEqual(len(STYLES), 20)
        for style in STYLES:
            with self.subTest(style=style.__name__):
                source = source_of(style).replace("\n    return ", "\n    return 1 + ")
                report = self.stress(style, source, "--case", "3 9 1 2")
                self.assertIn("Wrong answer", report)
                self.assertNotIn("goes wrong here", report)
                if "no_table" not in style.__name__:
                    self.assertIn("the fault is in the final answer", report)

    def test_a_wrong_table_behind_right_answers_still_passes(self):
        source = source_of(styles.by_length).replace("max", "min")
        source += "def stoneGame(a):\n    return by_length(a) >= 0\n"
        file = self.write("solution.py", source)
        flags = ["leetcode-877", "--count", "2..20", "--solution", file]
        finding = self.json("stress", *flags)
        self.assertEqual((finding["verdict"], finding["wrong_cell"]["line"]), ("passed", 11))
        file.write_text(source.replace("min", "max"))
        self.assertNotIn("wrong_cell", self.json("stress", *flags))

    def test_mutants_get_a_cell_that_is_truly_wrong(self):
        tried = found = 0
        for style in STYLES:
            failing = list(mutants(style))
            random.Random(1).shuffle(failing)
            for source in failing[: int(os.environ.get("TWOENDS_MUTANTS", 1))]:
                report = self.stress(style, source)
                named = self.names_a_wrong_cell(style, source, report)
                if source.splitlines()[:-1] == source_of(style).splitlines()[:-1]:
                    continue  # The fault is in the final answer.
                self.assertNotIn("final answer", report, source)
                if "no_table" not in style.__name__:
                    tried += 1
                    found += named
        print(f"{found} of {tried} mutants of a table got a wrong cell.")
        self.assertGreaterEqual(found, 0.8 * tried)
