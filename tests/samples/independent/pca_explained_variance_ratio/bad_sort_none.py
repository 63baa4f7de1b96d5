import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    eigvals = np.linalg.eigvalsh(np.cov(X, rowvar=False)).tolist()
    ordered = eigvals.sort(reverse=True)
    return [v / sum(eigvals) for v in ordered[:k]]
