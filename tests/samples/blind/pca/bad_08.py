import numpy as np


def pca(data, k):
    """Principal directions through the SVD."""
    A = np.array(data, dtype=float)
    A -= A.mean(0)
    _, _, Vt = np.linalg.svd(A)
    return Vt[:k].T.round(4)
