import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    Z = (data - data.mean(axis=0)) / data.std(axis=0)
    L, Q = np.linalg.eigh(Z.T @ Z / (len(Z) - 1))
    return Q[:, np.argsort(-L)[:k]]
