import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    X = np.array(X, dtype=float)
    Xc = X - X.mean(axis=0)
    cov = Xc.T @ Xc / (len(X) - 1)
    vals, _ = np.linalg.eigh(cov)
    vals = vals[::-1]
    return (vals[:k] / vals.sum()).tolist()
