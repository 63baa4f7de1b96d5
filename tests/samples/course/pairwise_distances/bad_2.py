import numpy as np


def pairwise_distances(A, B):
    A = A.astype(np.float64)
    B = B.astype(np.float64)
    a2 = np.sum(A * A, axis=1)[:, None]
    b2 = np.sum(B * B, axis=1)[None, :]
    squared = a2 + b2 - 2 * A @ B.T
    return np.sqrt(np.maximum(squared, 0))
