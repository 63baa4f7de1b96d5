import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    sigma = np.cov(np.asarray(X).T)
    ev = np.linalg.eigvalsh(sigma)[::-1]
    ratio = ev / ev.sum()
    return np.round(ratio[:k], 4).tolist()
