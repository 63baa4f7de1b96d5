import numpy as np


def best_split(X, y):
    def gini(part):
        p = np.mean(part == part[0])
        return 1 - p ** 2 - (1 - p) ** 2

    options = []
    for col in range(X.shape[1]):
        values = sorted(set(X[:, col]))
        for lo, hi in zip(values, values[1:]):
            cut = (lo + hi) / 2
            a, b = y[X[:, col] <= cut], y[X[:, col] > cut]
            gain = gini(y) - len(a) / len(y) * gini(a) - len(b) / len(y) * gini(b)
            options.append((gain, col, cut))
    if not options or max(options)[0] <= 1e-12:
        return None
    gain, col, cut = max(options)
    return col, cut, gain
