"""A right quadratic solution to the problem that PROBLEM names. NO_MEMO makes it exponential."""

import os
import sys

PROBLEM = os.environ["PROBLEM"]


def search(a: list[int], i: int, j: int) -> int:
    return 0 if i > j else max(a[i] - search(a, i + 1, j), a[j] - search(a, i, j - 1))


def margin(a: list[int]) -> int:
    n = len(a)
    if "NO_MEMO" in os.environ:
        return search(a, 0, n - 1)
    ring = PROBLEM == "joi-cake2"
    a = a + a if ring else a
    lead = [0] * (len(a) + 1)
    for length in range(1, n + 1):
        second_moves = (n - length) % 2 == 1
        greedy = PROBLEM == "codeforces-381a" or (
            second_moves and PROBLEM in ("laicode-657", "spoj-twends", "joi-cake2")
        )
        for i in range(len(a) - length + 1):
            x, y = a[i], a[i + length - 1]
            if not greedy:
                lead[i] = max(x - lead[i + 1], y - lead[i])
            elif x > y or (x == y and PROBLEM == "spoj-twends"):
                lead[i] = x - lead[i + 1]
            else:
                lead[i] = y - lead[i]
    return max(lead[:n]) if ring else lead[0]


def answer(a: list[int], game: int = 0) -> object:
    lead = margin(a)
    first, second = (sum(a) + lead) // 2, (sum(a) - lead) // 2
    return {
        "leetcode-486": lead >= 0,
        "leetcode-877": lead > 0,
        "atcoder-dp-l": lead,
        "usaco-game1": f"{first} {second}",
        "codeforces-381a": f"{first} {second}",
        "spoj-twends": f"In game {game}, the greedy strategy "
        f"might lose by as many as {lead} points.",
    }.get(PROBLEM, first)


if __name__ == "__main__":
    numbers = map(int, sys.stdin.read().split())
    if PROBLEM == "baekjoon-11062":
        next(numbers)
    for game, count in enumerate(filter(None, numbers), 1):
        print(answer([next(numbers) for _ in range(count)], game))
