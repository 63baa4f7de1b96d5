import numpy as np


def pca(data, k):
    """Reduce data to k dimensions."""
    norm = (data - data.mean(axis=0)) / data.std(axis=0)
    e, v = np.linalg.eigh(np.cov(norm, rowvar=False))
    W = v[:, ::-1][:, :k]
    return np.round(norm @ W, 4)
