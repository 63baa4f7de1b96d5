import numpy as np


def pca(data, k):
    d = (data - data.mean(axis=0)) / data.std(axis=0)
    a, b = np.linalg.eig(np.cov(d, rowvar=False))
    b = b[:, a.argsort()[::-1]]
    result = b[:k]
    return np.round(result, 4)
