import numpy as np


def pca(data, k):
    mean = data.mean(axis=0)
    std = data.std(axis=0)
    Z = data - mean / std
    covar = np.cov(Z, rowvar=False)
    L, U = np.linalg.eigh(covar)
    U = U[:, np.argsort(L)[::-1]]
    return np.round(U[:, :k], 4)
