import numpy as np


def pca(data, k):
    Z = data - data.mean(axis=0)
    _, _, Vt = np.linalg.svd(Z, full_matrices=False)
    return np.round(Vt[:k].T, 4)
