import numpy as np


def pairwise_distances(A, B):
    first = np.asarray(A, dtype=np.float64)
    second = np.asarray(B, dtype=np.float64)
    sq = (first**2).sum(1)[:, None] + (second**2).sum(1) - 2 * first @ second.T
    return np.sqrt(np.maximum(sq, 0))
