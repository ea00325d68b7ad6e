"""A program written against the Python module of release 1.1. It must pass, unchanged, in every
later release. scripts/check-packaging runs it."""

import unittest

import twoends

RULES = {"first": "optimal", "second": "greedy", "tie": "left", "ring": True, "threads": 0}
RING = [2, 8, 1, 10, 9]


class Released(unittest.TestCase):
    def test_solving(self):
        scores = twoends.Scores(first=18, second=12, margin=6, winner="first")
        self.assertEqual(tuple(scores), (18, 12, 6, "first"))
        self.assertEqual(twoends.solve(items=RING, **RULES), scores)
        best = twoends.best_line(items=RING, **RULES)
        self.assertEqual(best, twoends.Solution(scores=scores, line=best.line))
        self.assertEqual(best.line[0], "1")
        choice = twoends.Choice(move="1", scores=scores)
        self.assertEqual(twoends.choices(items=RING, **RULES)[1], choice)
        self.assertEqual(twoends.solve_many(games=[RING], **RULES).tolist(), [[18, 12]])

    def test_reviewing(self):
        move = twoends.ReviewedMove(player="first", move="L", item=1, loss=1, better="R")
        review = twoends.review(items=[1, 2], line="L")
        expected = twoends.Review(
            moves=[move],
            continuation=review.continuation,
            scores=(1, 2, -1, "second"),
            best=(2, 1, 1, "first"),
        )
        self.assertEqual(review, expected)
        self.assertEqual(twoends.review(RING, "1", **RULES).best.first, 18)

    def test_errors(self):
        self.assertTrue(issubclass(twoends.Error, ValueError))
        self.assertRaises(twoends.Error, twoends.solve, [1.5])
        self.assertRaises(twoends.Error, twoends.review, [1], "LL")
        self.assertRaises(TypeError, twoends.solve, ["1"])


if __name__ == "__main__":
    unittest.main()
