from typing import Any, Callable

from .results import Choice, Review, Scores, Solution

version: str

# Each takes its own arguments, and then `first`, `second`, `tie`, `ring` and `threads`, by position.
solve: Callable[..., Scores]
best_line: Callable[..., Solution]
choices: Callable[..., list[Choice]]
review: Callable[..., Review]
solve_array: Callable[..., Any]
