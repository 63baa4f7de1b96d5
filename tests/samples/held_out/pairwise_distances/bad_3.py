import numpy as np


def pairwise_distances(A, B):
    first = np.asarray(A, dtype=np.float32)
    second = np.asarray(B, dtype=np.float32)
    return np.linalg.norm(first[:, np.newaxis] - second, axis=2)
