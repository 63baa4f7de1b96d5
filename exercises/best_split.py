import numpy as np


def best_split(X: np.ndarray, y: np.ndarray) -> tuple[int, float, float] | None:
    """Return (feature, threshold, gain) of a split with the most Gini gain, or None if none gains.

    X is (n, d) and y is (n,). Rows with X[:, feature] <= threshold go left.
    """
    pass
