"""The Python module beside plain Python and NumPy. scripts/bench runs it."""

import timeit
from typing import Any, Callable

import numpy
import twoends


def plain_table(items: list[int]) -> int:
    margins = list(items)
    for gap in range(1, len(items)):
        for i in range(len(items) - gap):
            margins[i] = max(items[i] - margins[i + 1], items[i + gap] - margins[i])
    return (sum(items) + margins[0]) // 2


def numpy_table(games: Any, block: int) -> Any:
    """The same, across a block of games at a time, which stays in the cache."""
    firsts = []
    for part in numpy.array_split(games, len(games) // block):
        items = numpy.ascontiguousarray(part.T)
        margins = items
        for gap in range(1, len(items)):
            margins = numpy.maximum(items[:-gap] - margins[1:], items[gap:] - margins[:-1])
        firsts.append((items.sum(axis=0) + margins[0]) // 2)
    return numpy.concatenate(firsts)


def race(
    work: str, calls: int, target: int, ours: Callable[[], Any], *rivals: Callable[[], Any]
) -> None:
    if not all(numpy.array_equal(ours(), rival()) for rival in rivals):
        raise SystemExit("the solvers disagree")
    rounds = [[timeit.timeit(one, number=calls) for one in (ours, *rivals)] for _ in range(7)]
    mine, *others = (1000 * min(times) for times in zip(*rounds))
    ratio = min(others) / mine
    verdict = f"≥ {target}" + ("" if ratio >= target else ", missed")
    print(f"| {work} | {mine:.3g} ms against {min(others):.3g} ms | {ratio:.2f} | {verdict} |")


def main() -> None:
    games = numpy.random.default_rng(1).integers(10**7, size=(10**6, 20))
    items = games[0, :10].tolist()
    print("\n### Python\n\n| Work | Measured | Ratio | Target |\n|---|---|---|---|")
    race(
        "10,000 calls of `solve` on 10 items, against a plain table",
        10_000,
        15,
        lambda: twoends.solve(items).first,
        lambda: plain_table(items),
    )
    race(
        "`solve_many` on 10^6 games of 20 items, against NumPy in blocks",
        1,
        10,
        lambda: twoends.solve_many(games)[:, 0],
        lambda: numpy_table(games, 500),
        lambda: numpy_table(games, 2000),
    )


main()
