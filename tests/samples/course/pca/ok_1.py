import numpy as np


def pca(data, k):
    Z = (data - data.mean(axis=0)) / data.std(axis=0)
    cov = Z.T @ Z / (len(Z) - 1)
    values, vectors = np.linalg.eigh(cov)
    return np.round(vectors[:, ::-1][:, :k], 4)
