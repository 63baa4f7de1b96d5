import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    X = np.array(X)
    Z = (X - X.mean(axis=0)) / X.std(axis=0)
    ev = np.linalg.eigh(np.cov(Z.T))[0][::-1]
    return [float(e / ev.sum()) for e in ev[:k]]
