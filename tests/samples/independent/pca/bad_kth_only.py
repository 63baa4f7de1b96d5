import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    Z = (data - data.mean(0)) / data.std(0)
    w, v = np.linalg.eigh(np.cov(Z, rowvar=False))
    v = v[:, ::-1]
    return np.round(v[:, k - 1], 4)
