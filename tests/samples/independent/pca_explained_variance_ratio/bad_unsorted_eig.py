import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    w, _ = np.linalg.eig(np.cov(X, rowvar=False))
    w = np.real(w)
    return list(w / np.sum(w))[:k]
