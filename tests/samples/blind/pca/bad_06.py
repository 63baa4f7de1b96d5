import numpy as np


def pca(data, k):
    Z = (data - np.mean(data, 0)) / np.std(data, 0)
    U, S, V = np.linalg.svd(Z, full_matrices=False)
    return np.round(V[:, :k], 4)
