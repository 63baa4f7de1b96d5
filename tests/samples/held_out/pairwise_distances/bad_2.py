import numpy as np


def pairwise_distances(A, B):
    diff = A.astype(float)[:, None, :] - B.astype(float)[None, :, :]
    squared = np.einsum("ijk,ijk->ij", diff, diff)
    return squared
