import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    A = np.array(X, dtype=float)
    A = A - A.mean(axis=0)
    cov = A.T @ A / (len(A) - 1)
    vals, _ = np.linalg.eigh(cov)
    return (vals[:k] / vals.sum()).tolist()
