import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    X_centered = X - X.mean(axis=0)
    w = np.linalg.eigvalsh(np.cov(X_centered.T))[::-1]
    return list(w[:k] / w.sum())
