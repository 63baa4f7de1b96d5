import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    Z = (data - data.mean(0)) / data.std(0)
    a, b = np.linalg.eigh(np.cov(Z.T))
    result = b[:, np.argsort(a)[::-1][:k]]
    return round(result, 4)
