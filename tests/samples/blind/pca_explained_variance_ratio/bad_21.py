import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    S = np.cov(X, rowvar=False)
    eig = np.flip(np.linalg.eigvalsh(S))
    explained = np.cumsum(eig) / np.sum(eig)
    return explained[:k].tolist()
