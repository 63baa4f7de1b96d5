import numpy as np


def pairwise_distances(A, B):
    diff = A.astype(float)[:, None, :] - B.astype(float)[None, :, :]
    return np.sqrt((diff ** 2).sum(axis=-1))
