import numpy as np


def pca(data, k):
    z = (data - data.mean(0)) / data.std(0)
    _, vectors = np.linalg.eigh(np.cov(z, rowvar=False))
    top = vectors[:, -k:]  # biggest k
    return top.round(4)
