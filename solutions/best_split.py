from itertools import pairwise

import numpy as np


def best_split(X: np.ndarray, y: np.ndarray) -> tuple[int, float, float] | None:
    """Return (feature, threshold, gain) of a split with the most Gini gain, or None if none gains.

    X is (n, d) and y is (n,). Rows with X[:, feature] <= threshold go left.
    """
    impurity = gini(y)
    best, best_gain = None, 1e-12
    for feature, column in enumerate(X.T):
        for low, high in pairwise(np.unique(column)):
            left = column <= low
            share = left.mean()
            gain = impurity - share * gini(y[left]) - (1 - share) * gini(y[~left])
            if gain > best_gain:
                best, best_gain = (feature, float(low + high) / 2, float(gain)), gain
    return best


def gini(labels: np.ndarray) -> float:
    _, counts = np.unique(labels, return_counts=True)
    return 1 - ((counts / len(labels)) ** 2).sum()
