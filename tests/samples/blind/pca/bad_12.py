import numpy as np


def zscore(a):
    diff = a - a.mean(axis=0)
    spread = (diff ** 2).mean(axis=0)
    return diff / spread

def pca(data, k):
    Z = zscore(data)
    cov = Z.T @ Z / (len(Z) - 1)
    _, Q = np.linalg.eigh(cov)
    return np.round(np.fliplr(Q)[:, :k], 4)
