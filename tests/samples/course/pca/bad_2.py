import numpy as np


def pca(data, k):
    x = np.array(data, dtype=float)
    x -= x.mean(0)
    _, _, vt = np.linalg.svd(x, full_matrices=False)
    return vt[:k].T.round(4)
