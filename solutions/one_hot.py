import numpy as np


def one_hot(labels: np.ndarray, k: int) -> np.ndarray:
    """Return an (n, k) matrix whose row i is 1 in column labels[i], and 0 elsewhere."""
    return (labels[:, None] == np.arange(k)).astype(float)
