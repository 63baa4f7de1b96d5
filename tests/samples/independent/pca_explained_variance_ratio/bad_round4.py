import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    w = np.linalg.eigvalsh(np.cov(X, rowvar=False))[::-1]
    return [round(float(v), 4) for v in w[:k] / w.sum()]
