"""The exact solver for the game in which two players take numbers from either end of a row.

Items are any sequence of whole numbers. Every function takes the rules as keywords: `first` and
`second` ("optimal" or "greedy"), `tie` (the end that greedy takes of two equal ones, "right" or
"left"), `ring`, and `threads` (0 for all).
"""

from __future__ import annotations

from numbers import Number
from typing import TYPE_CHECKING, Any, Literal, Sequence, SupportsInt

from . import _core
from .results import Choice, Error, Review, ReviewedMove, Scores, Solution

if TYPE_CHECKING:
    import numpy
    from numpy.typing import ArrayLike, NDArray

Strategy = Literal["optimal", "greedy"]
End = Literal["left", "right"]

__version__ = _core.version

__all__ = [
    "Choice",
    "Error",
    "Review",
    "ReviewedMove",
    "Scores",
    "Solution",
    "best_line",
    "choices",
    "review",
    "solve",
    "solve_many",
]


def solve(
    items: Sequence[SupportsInt],
    *,
    first: Strategy = "optimal",
    second: Strategy = "optimal",
    tie: End = "right",
    ring: bool = False,
    threads: int = 1,
) -> Scores:
    """The final scores when both players follow their strategies."""
    return _core.solve(items, first, second, tie, ring, threads)


def best_line(
    items: Sequence[SupportsInt],
    *,
    first: Strategy = "optimal",
    second: Strategy = "optimal",
    tie: End = "right",
    ring: bool = False,
    threads: int = 1,
) -> Solution:
    """The scores, and a line such as 'LRRL' that gives them."""
    return _core.best_line(items, first, second, tie, ring, threads)


def choices(
    items: Sequence[SupportsInt],
    *,
    first: Strategy = "optimal",
    second: Strategy = "optimal",
    tie: End = "right",
    ring: bool = False,
    threads: int = 1,
) -> list[Choice]:
    """Each legal first move, with the final scores after it."""
    return _core.choices(items, first, second, tie, ring, threads)


def review(
    items: Sequence[SupportsInt],
    line: str,
    *,
    first: Strategy = "optimal",
    second: Strategy = "optimal",
    tie: End = "right",
    ring: bool = False,
    threads: int = 1,
) -> Review:
    """What each move of a line cost. The line may stop early."""
    return _core.review(items, line, first, second, tie, ring, threads)


def _as_items(numbers: Any) -> NDArray[numpy.int64] | None:
    """The same numbers as contiguous 64-bit integers, unless that would change one."""
    import numpy

    try:
        with numpy.errstate(invalid="ignore"):
            items = numpy.require(numbers, numpy.int64, ["C", "A"])
    except (OverflowError, ValueError):
        return None
    return items if numbers.dtype.kind == "i" or (items == numbers).all() else None


def solve_many(
    games: ArrayLike,
    *,
    first: Strategy = "optimal",
    second: Strategy = "optimal",
    tie: End = "right",
    ring: bool = False,
    threads: int = 1,
) -> NDArray[numpy.int64]:
    """The two scores of each row of a 2-D array, as an array of shape (games, 2). It needs NumPy.

    A contiguous array of 64-bit integers is not copied.
    """
    import numpy

    # NumPy would round large integers in a list that also has a float.
    given: Any = games if isinstance(games, numpy.ndarray) else numpy.array(games, dtype=object)
    if given.ndim != 2:
        raise Error("games must have two dimensions, with a game in each row and all of one length")
    kind = given.dtype.kind
    if kind not in "biufO" or (kind == "O" and not all(isinstance(x, Number) for x in given.flat)):
        raise TypeError("every item must be a number")
    if numpy.any(getattr(given, "mask", False)):
        raise Error("an item is masked")
    items = _as_items(given)
    if items is None:
        row = next(k for k, game in enumerate(given) if _as_items(game) is None)
        raise Error(f"every item of games[{row}] must be a whole number that fits in 64 bits")
    scores: NDArray[numpy.int64] = _core.solve_array(items, first, second, tie, ring, threads)
    return scores
