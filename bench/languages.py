"""How long `stress leetcode-486` takes in each language: languages.py TWOENDS [EARLIER-TWOENDS]"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

SOLUTIONS = Path(__file__).resolve().parents[1] / "tests/cli/solutions"
FILES = "plain.py plain.java fast_io.cpp plain.c plain.js typed.ts plain.go plain.rs".split()
ROUNDS = 3


def seconds(program: str, file: Path, until: str, *flags: str) -> float:
    """The best time until a line of the report has these words."""
    command = [program, "stress", "leetcode-486", *flags, "--solution", str(file)]
    times = []
    for _ in range(ROUNDS):
        start = time.monotonic()
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
            if not any(until in line for line in child.stdout or []):
                raise SystemExit(f"{file} did not get: {until}")
            times.append(time.monotonic() - start)
            child.terminate()
    return min(times)


def main(program: str, *earlier: str) -> None:
    print("\n### `stress leetcode-486`, in seconds\n")
    print("| File | One input | Failing input shown | At most | Pass | Earlier pass |")
    print("|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for name in FILES:
            right, wrong = SOLUTIONS / name, Path(folder, name)
            wrong.write_text(right.read_text().replace("d[0] >= 0", "d[0] >= -1"))
            once = seconds(program, right, "Passed", "--runs", "1")
            row = [once, seconds(program, wrong, "actual"), 2 * once + 1]
            row += [seconds(one, right, "Passed") for one in (program, *earlier)]
            print(f"| {name} |", " | ".join(f"{time:.2f}" for time in row), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
