import twoends

items = [2, 1, 100, 3]

scores = twoends.solve(items, second="greedy")
print(scores.first, "to", scores.second)

print("by", twoends.best_line(items, second="greedy").line)

review = twoends.review(items, "R", second="greedy")
print("R loses", review.moves[0].loss)
