import numpy as np


def gini(labels):
    p = np.unique(labels, return_counts=True)[1] / len(labels)
    return 1 - np.sum(p ** 2)


def best_split(X, y):
    n, d = X.shape
    best, best_gain = None, 1e-12
    parent = gini(y)
    for j in range(d):
        for t in np.unique(X[:, j])[:-1]:
            left = X[:, j] <= t
            share = left.sum() / n
            gain = parent - share * gini(y[left]) - (1 - share) * gini(y[~left])
            if gain > best_gain:
                best_gain = gain
                best = (j, float(t), float(gain))
    return best
