def predictTheWinner(a):
    d = a[:]
    for k in range(1, len(a)):
        for i in range(len(a) - k):
            d[i] = max(a[i] - d[i + 1], a[i + k] - d[i])
    return d[0] >= 0
