import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    P = np.array(X, dtype=np.float64)
    P -= P.mean(axis=1, keepdims=True)
    w = np.linalg.eigvalsh(P.T @ P / (P.shape[0] - 1))[::-1]
    return (w[:k] / w.sum()).tolist()
