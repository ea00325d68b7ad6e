"""The exact solver for the game in which two players take numbers from either end of a row.

Items are any sequence of whole numbers. Every function takes the rules as keywords: `first` and
`second` ("optimal" or "greedy"), `tie` (the end that greedy takes of two equal ones, "right" or
"left"), `ring`, and `threads` (0 for all).
"""

from __future__ import annotations

from numbers import Number
from typing import TYPE_CHECKING, Any

from ._core import best_line, choices, review, solve, solve_array
from .results import Choice, Error, Review, ReviewedMove, Scores, Solution

if TYPE_CHECKING:
    import numpy
    from numpy.typing import ArrayLike, NDArray

    from ._core import End, Strategy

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
    scores: NDArray[numpy.int64] = solve_array(
        items, first=first, second=second, tie=tie, ring=ring, threads=threads
    )
    return scores
