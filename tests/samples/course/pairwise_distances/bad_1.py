import numpy as np


def pairwise_distances(A, B):
    diff = (A[:, None] - B[None]).astype(float)
    return np.linalg.norm(diff, axis=2)
