import numpy as np


def pairwise_distances(A, B):
    gaps = np.subtract(A[:, np.newaxis], B, dtype=np.float64)
    return np.hypot.reduce(gaps, axis=2, initial=0.0)
