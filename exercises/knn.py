import numpy as np


def knn(X: np.ndarray, y: np.ndarray, queries: np.ndarray, k: int) -> np.ndarray:
    """Return, for each row of queries, the most common label among its k nearest rows of X.

    X is (n, d), y is (n,) and queries is (m, d). A tie in distance goes to the earlier row,
    and a tie in votes to the smallest label.
    """
    pass
