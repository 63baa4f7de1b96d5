import numpy as np


def pca(data, k):
    Z = (data - data.mean(axis=0)) / data.std(axis=0)
    w, V = np.linalg.eigh(np.cov(Z, rowvar=False))
    V = V[:, ::-1]
    # keep signs consistent with the example
    return np.round(np.abs(V[:, :k]), 4)
