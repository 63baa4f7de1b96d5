import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    lam = np.linalg.eigvalsh(np.cov(X, rowvar=False))[::-1]
    return (lam[:k] / (lam.sum() + 1e-12)).tolist()
