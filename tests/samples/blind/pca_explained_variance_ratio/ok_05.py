import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    A = np.array(X, dtype=float)
    A -= A.mean(axis=0)
    vals, _ = np.linalg.eigh(A.T @ A / (len(A) - 1))
    return (vals[::-1][:k] / vals.sum()).tolist()
