import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    l = np.linalg.eigvalsh(np.cov(np.array(X).T))[::-1]
    explained = np.cumsum(l) / np.sum(l)
    return explained[:k].tolist()
