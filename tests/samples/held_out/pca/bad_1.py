import numpy as np


def pca(data, k):
    centered = data - np.mean(data, axis=0)
    Z = centered / np.std(data, axis=0)
    cov = Z.T @ Z / (len(Z) - 1)
    values, vectors = np.linalg.eigh(cov)
    order = np.argsort(values)[::-1][:k]
    components = vectors[order].T
    return components.round(4)
