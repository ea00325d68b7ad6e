from typing import Any, Literal, Sequence, SupportsInt

from .results import Choice, Review, Scores, Solution

Strategy = Literal["optimal", "greedy"]
End = Literal["left", "right"]
Items = Sequence[SupportsInt]

def solve(
    items: Items,
    *,
    first: Strategy = "optimal",
    second: Strategy = "optimal",
    tie: End = "right",
    ring: bool = False,
    threads: int = 1,
) -> Scores:
    """The final scores when both players follow their strategies."""

def best_line(
    items: Items,
    *,
    first: Strategy = "optimal",
    second: Strategy = "optimal",
    tie: End = "right",
    ring: bool = False,
    threads: int = 1,
) -> Solution:
    """The scores, and a line that gives them."""

def choices(
    items: Items,
    *,
    first: Strategy = "optimal",
    second: Strategy = "optimal",
    tie: End = "right",
    ring: bool = False,
    threads: int = 1,
) -> list[Choice]:
    """Each legal first move, with the final scores after it."""

def review(
    items: Items,
    line: str,
    *,
    first: Strategy = "optimal",
    second: Strategy = "optimal",
    tie: End = "right",
    ring: bool = False,
    threads: int = 1,
) -> Review:
    """What each move of a line cost. The line may stop early."""

def solve_array(games: Any, **rules: Any) -> Any: ...
