import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    X = np.array(X, dtype=float)
    X_centered = X - X.mean(axis=0)
    cov_matrix = X_centered.T @ X_centered / (X.shape[0] - 1)
    eigvals, _ = np.linalg.eigh(cov_matrix)
    eigvals = eigvals[np.argsort(eigvals)[::-1]]
    return (eigvals / eigvals.sum()).tolist()
