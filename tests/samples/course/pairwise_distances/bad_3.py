import numpy as np


def pairwise_distances(A, B):
    a, b = A.astype(np.float32), B.astype(np.float32)
    delta = np.expand_dims(a, 1) - np.expand_dims(b, 0)
    return np.sqrt(np.einsum("ijk,ijk->ij", delta, delta))
