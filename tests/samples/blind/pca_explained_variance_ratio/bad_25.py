import numpy as np


def pca_explained_variance_ratio(X, k):
    M = np.array(X, dtype=float)
    n = M.shape[0]
    C = np.dot(M.T, M) / (n - 1)
    lam, vec = np.linalg.eigh(C)
    lam = lam[::-1]
    return list(lam[:k] / lam.sum())
