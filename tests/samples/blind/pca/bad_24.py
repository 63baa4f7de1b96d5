import numpy as np


def pca(data, k):
    Z = (data - data.mean(axis=0)) / data.std(axis=0, ddof=1)
    lam, E = np.linalg.eigh(np.cov(Z, rowvar=False))
    top = np.argsort(lam)[::-1][:k]
    comps = E[:, top] * np.sqrt(lam[top])
    return np.round(comps, 4)
