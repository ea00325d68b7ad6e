"""How often `stress` mends two independent slips: fix_rate.py TWOENDS [MUTANTS [LANGUAGE...]]

Each mutant has two swapped tokens, either of which alone makes the program fail. Each fix is then
tried on 10,000 inputs of another seed, a tenth of them of 20 items.
"""

import json
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

SWAPS = "+ -,- +,max min,min max,> >=,< <=,<= <,>= >,== >=,0 1,1 0,1 2,2 1,i j,j i"

# Each leaves first's margin in `lead`.
PYTHON = [
    """d = [[0] * n for _ in range(n)]
for i in range(n - 1, -1, -1):
    d[i][i] = a[i]
    for j in range(i + 1, n):
        d[i][j] = max(a[i] - d[i + 1][j], a[j] - d[i][j - 1])
lead = d[0][n - 1]""",
    """@cache
def best(i, j):
    if i > j:
        return 0
    left = a[i] + min(best(i + 2, j), best(i + 1, j - 1))
    right = a[j] + min(best(i + 1, j - 1), best(i, j - 2))
    return max(left, right)
lead = 2 * best(0, n - 1) - sum(a)""",
    """d = a[:]
for gap in range(1, n):
    for i in range(n - gap):
        j = i + gap
        d[i] = max(a[i] - d[i + 1], a[j] - d[i])
lead = d[0]""",
]
BRACES = [
    """TABLE;
for (int i = n - 1; i >= 0; i--) {
  d[i][i] = a[i];
  for (int j = i + 1; j < n; j++)
    d[i][j] = Math.max(a[i] - d[i + 1][j], a[j] - d[i][j - 1]);
}
int lead = d[0][n - 1];""",
    """TABLE;
for (int i = 0; i < n; i++) d[i][i] = a[i];
for (int size = 2; size <= n; size++) {
  for (int i = 0; i + size <= n; i++) {
    int j = i + size - 1;
    int left = a[i] - d[i + 1][j];
    int right = a[j] - d[i][j - 1];
    d[i][j] = Math.max(left, right);
  }
}
int lead = d[0][n - 1];""",
]


def source_of(language: str, body: str, is_number: bool) -> str:
    kind, result = ("int", "lead") if is_number else ("bool", "lead >= 0")
    if language == "py":
        return "\n    ".join(["def f(a):", "n = len(a)", *body.split("\n"), f"return {result}\n"])
    body += f"\nreturn {result};\n}}"
    if language == "js":
        body = body.replace("TABLE", "int d = a.map(() => a.map(() => 0))")
        return "function f(a) {\nlet n = a.length;\n" + body.replace("int ", "let ")
    if language == "java":
        start = f"{kind.replace('bool', 'boolean')} f(int[] a) {{\nint n = a.length;\n"
        return start + body.replace("TABLE", "int[][] d = new int[n][n]")
    body = body.replace("TABLE", "vector<vector<int>> d(n, vector<int>(n))").replace("Math.", "")
    return f"{kind} f(vector<int>& a) {{\nint n = a.size();\n{body}"


def stress(language: str, source: str, is_number: bool, *flags: str) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"a.{language}")
        file.write_text(source)
        problem = ["custom", "--output", "margin" if is_number else "not-losing", "--function", "f"]
        sizes = [] if "--count" in flags else ["--count", "1..20"]
        command = [sys.argv[1], "stress", *problem, "--range", "0..10000000", *sizes, *flags]
        run = subprocess.run([*command, "--json", "--solution", file], capture_output=True)
    return dict(json.loads(run.stdout or "{}"))


def mutants(language: str, is_number: bool) -> Iterator[str]:
    """Whether a slip shows is tried in JavaScript for the languages with braces, which is quick."""
    chance = random.Random(1)
    quick = "py" if language == "py" else "js"
    while True:
        tokens = re.split(r"(\w+|[<>=+-]+)", chance.choice(PYTHON if quick == "py" else BRACES))
        swaps = [
            (k, new)
            for k, token in enumerate(tokens)
            for old, new in map(str.split, SWAPS.split(","))
            if token == old and tokens[k - 2] not in ["int", "for"] and "=" not in tokens[k:][:3]
        ]
        pair = dict(chance.sample(swaps, 2))
        bodies = [
            "".join(slips.get(k, token) for k, token in enumerate(tokens))
            for slips in [*({k: new} for k, new in pair.items()), pair]
        ]
        verdicts = (
            stress(quick, source_of(quick, body, is_number), is_number, "--no-fix", "--timeout=1")
            for body in bodies
        )
        if len(pair) == 2 and all(v.get("verdict") in ["wrong-answer", "crash"] for v in verdicts):
            source = source_of(language, bodies[-1], is_number)
            if language == quick or stress(language, source, is_number, "--no-fix", "--runs=1"):
                yield source  # It compiles.


def outcome(language: str, source: str, is_number: bool) -> str:
    edits = stress(language, source, is_number).get("edits")
    if not isinstance(edits, list):
        print(source, file=sys.stderr)
        return "none"
    lines = source.split("\n")
    for edit in edits:
        lines[edit["line"] - 1] = edit["to"]
    checks = [["--runs", "9000"], ["--runs", "1000", "--count", "20..20"]]
    runs = [stress(language, "\n".join(lines), is_number, "--seed", "77", *one) for one in checks]
    return "fixed" if all(run["verdict"] == "passed" for run in runs) else "false"


def main() -> None:
    count = int(sys.argv[2]) if len(sys.argv) > 2 else 20
    for language in sys.argv[3:] or ["py", "java", "cpp"]:
        for is_number in [True, False]:
            sources = mutants(language, is_number)
            results = [outcome(language, next(sources), is_number) for _ in range(count)]
            print(
                f"{language}, {'a number' if is_number else 'true or false'}:",
                f"{results.count('fixed')} of {count} fixed, {results.count('false')} false fixes",
                flush=True,
            )


if __name__ == "__main__":
    main()
