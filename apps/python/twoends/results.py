"""What the functions return and raise."""

from typing import Literal, NamedTuple


class Error(ValueError):
    """A bad item, rule or move, or a game that is past a limit."""


class Scores(NamedTuple):
    """The final scores. The margin is the first player's less the second's."""

    first: int
    second: int
    margin: int
    winner: Literal["first", "second", "draw"]


class Solution(NamedTuple):
    """The line has a letter for each move. On a ring, the opening's index comes first."""

    scores: Scores
    line: str


class Choice(NamedTuple):
    """A first move: "L", "R", or on a ring an index, as text."""

    move: str
    scores: Scores


class ReviewedMove(NamedTuple):
    """The loss is how far the move lowered the mover's best score. `better` loses nothing."""

    player: Literal["first", "second"]
    move: str
    item: int
    loss: int
    better: str | None


class Review(NamedTuple):
    """`scores` are those of the moves and then the continuation, and `best` those of best play."""

    moves: list[ReviewedMove]
    continuation: str
    scores: Scores
    best: Scores
