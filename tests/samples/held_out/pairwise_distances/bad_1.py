import numpy as np


def pairwise_distances(A, B):
    diff = (A[:, None, :] - B[None, :, :]).astype(float)
    squared = np.einsum("ijk,ijk->ij", diff, diff)
    return np.sqrt(squared)
