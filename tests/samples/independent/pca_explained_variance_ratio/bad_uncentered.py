import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    M = np.array(X, dtype=float)
    S = np.dot(M.T, M) / (M.shape[0] - 1)
    lam = np.sort(np.linalg.eigvalsh(S))[::-1]
    return (lam / lam.sum())[:k].tolist()
