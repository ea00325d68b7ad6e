"""Attempts at the problems, as learners write them: attempts.py NAME < input"""

import functools
import re
import sys


def margin(a):
    lead = list(a)
    for length in range(1, len(a)):
        lead = [max(a[i] - lead[i + 1], a[i + length] - lead[i]) for i in range(len(a) - length)]
    return lead[0] if a else 0


def first_score(a):
    return (sum(a) + margin(a)) // 2


def against_greedy(a, takes_left):
    @functools.cache
    def mine(i, j):
        return max(a[i] + theirs(i + 1, j), a[j] + theirs(i, j - 1)) if i <= j else 0

    def theirs(i, j):
        if i > j:
            return 0
        return mine(i + 1, j) if takes_left(a[i], a[j]) else mine(i, j - 1)

    return mine(0, len(a) - 1)


def larger_end(a):
    taken = [a.pop(0) if a[0] >= a[-1] else a.pop() for _ in range(len(a))]
    return sum(taken[::2]) >= sum(taken[1::2])


def some_leaf_wins(a, lead=0, sign=1):
    if not a:
        return lead >= 0
    return some_leaf_wins(a[1:], lead + sign * a[0], -sign) or some_leaf_wins(
        a[:-1], lead + sign * a[-1], -sign
    )


def in_32_bits(a):
    def wrap(value):
        return (value + 2**31) % 2**32 - 2**31

    score = list(a)
    for length in range(1, len(a)):
        score = [
            wrap(sum(a[i:][: length + 1]) - min(score[i], score[i + 1]))
            for i in range(len(a) - length)
        ]
    return score[0]


def forgets_to_count(numbers):
    lines = []
    while count := numbers.pop(0):
        a, numbers = numbers[:count], numbers[count:]
        points = 2 * against_greedy(a, lambda left, right: left >= right) - sum(a)
        lines.append(f"In game 1, the greedy strategy might lose by as many as {points} points.")
    return "\n".join(lines)


ATTEMPTS = {
    # leetcode-486
    "right": lambda a: margin(a) >= 0,
    "always-true": lambda a: True,
    "any-leaf": some_leaf_wins,
    "draw-loses": lambda a: margin(a) > 0,
    "greedy": larger_end,
    "parity": lambda a: len(a) % 2 == 0 or sum(a[::2]) >= sum(a[1::2]),
    "long-rows": lambda a: (margin(a) >= 0) != (len(a) > 16),
    # laicode-657
    "wrong-opponent": first_score,
    "wrong-tie": lambda a: against_greedy(a, lambda left, right: left >= right),
    # cses-1097
    "overflow": lambda a: in_32_bits(a[1:]),
    "large-values": lambda a: first_score([min(item, 999_999_000) for item in a[1:]]),
    "modulus": lambda a: first_score(a[1:]) if sum(a[1:]) < 3 * 10**9 else first_score(a[1:]) + 1,
    # spoj-twends
    "uncounted": forgets_to_count,
}

if __name__ == "__main__":
    sys.setrecursionlimit(10_000)
    print(ATTEMPTS[sys.argv[1]]([int(word) for word in re.findall(r"-?\d+", sys.stdin.read())]))
