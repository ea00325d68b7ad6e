def maxCoins(coins):
    scores = [0, 0]
    for turn in range(len(coins)):
        scores[turn % 2] += coins.pop(0 if coins[0] > coins[-1] else -1)
    return scores[0]
