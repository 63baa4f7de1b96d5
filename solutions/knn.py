import numpy as np


def knn(X: np.ndarray, y: np.ndarray, queries: np.ndarray, k: int) -> np.ndarray:
    """Return, for each row of queries, the most common label among its k nearest rows of X.

    X is (n, d), y is (n,) and queries is (m, d). A tie in distance goes to the earlier row,
    and a tie in votes to the smallest label.
    """
    squared_distances = ((queries[:, None] - X) ** 2).sum(axis=2)
    nearest = np.argsort(squared_distances, axis=1, kind="stable")[:, :k]
    classes = np.unique(y)
    votes = (y[nearest][:, :, None] == classes).sum(axis=1)
    # The classes are sorted, and argmax takes the first of equal counts.
    return classes[votes.argmax(axis=1)]
