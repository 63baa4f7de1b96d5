import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    Z = (data - data.mean(axis=0)) / data.std(axis=0)
    w, v = np.linalg.eigh(np.cov(Z.T))
    # eigh gives them back sorted
    return np.round(v[:, :k], 4)
