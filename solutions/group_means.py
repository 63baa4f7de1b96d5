import numpy as np


def group_means(X: np.ndarray, labels: np.ndarray, k: int) -> np.ndarray:
    """Return a (k, d) array whose row j is the mean of the rows of X that have label j.

    X is (n, d) and labels is (n,). An unused label gets a row of zeros.
    """
    # As booleans, these would leave the sums in the dtype of X, where they can overflow.
    members = (labels == np.arange(k)[:, None]).astype(float)
    counts = members.sum(axis=1, keepdims=True)
    return members @ X / np.maximum(counts, 1)
