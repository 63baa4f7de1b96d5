import numpy as np


def pca(data, k):
    Z = data.copy()
    for j in range(data.shape[1]):
        col = data[:, j]
        Z[:, j] = (col - col.mean()) / col.std()
    w, v = np.linalg.eigh(np.cov(Z, rowvar=False))
    v = v[:, np.argsort(w)[::-1]]
    return np.round(v[:, :k], 4)
