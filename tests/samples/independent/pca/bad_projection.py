import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    X_std = (data - data.mean(axis=0)) / data.std(axis=0)
    w, v = np.linalg.eigh(np.cov(X_std.T))
    W = v[:, np.argsort(w)[::-1][:k]]
    X_reduced = X_std.dot(W)
    return np.round(X_reduced, 4)
