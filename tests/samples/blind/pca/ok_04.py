import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    X = np.asarray(data, dtype=float)
    sd = X.std(axis=0)
    sd[sd == 0] = 1.0
    Z = (X - X.mean(axis=0)) / sd
    U, _, _ = np.linalg.svd(Z.T @ Z / len(Z))
    return np.round(U[:, :k], 4)
