import numpy as np


def pairwise_distances(A: np.ndarray, B: np.ndarray) -> np.ndarray:
    """Return the (n, m) Euclidean distances between the rows of A, (n, d), and of B, (m, d)."""
    # Subtracting before squaring keeps the digits in which two nearby points differ.
    offsets = A.astype(float)[:, None] - B
    return np.sqrt((offsets**2).sum(axis=2))
