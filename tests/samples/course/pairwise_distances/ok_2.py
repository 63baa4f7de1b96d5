import numpy as np


def pairwise_distances(A, B):
    n, m = len(A), len(B)
    left = np.repeat(np.asarray(A, dtype=np.float64), m, axis=0)
    right = np.tile(np.asarray(B, dtype=np.float64), (n, 1))
    lengths = np.linalg.norm(left - right, axis=1)
    return lengths.reshape(n, m)
