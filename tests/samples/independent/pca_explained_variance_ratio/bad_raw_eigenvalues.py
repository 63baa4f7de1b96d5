import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    C = np.cov(X, rowvar=False)
    values = np.sort(np.linalg.eigh(C)[0])[::-1]
    ratios = values / values.sum()
    return values[:k].tolist()
