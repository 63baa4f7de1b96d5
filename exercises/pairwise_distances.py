import numpy as np


def pairwise_distances(A: np.ndarray, B: np.ndarray) -> np.ndarray:
    """Return the (n, m) Euclidean distances between the rows of A, (n, d), and of B, (m, d)."""
    pass
