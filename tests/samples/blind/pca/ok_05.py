import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    Z = (data - data.mean(axis=0)) / data.std(axis=0)
    vals, vecs = np.linalg.eigh(np.cov(Z, rowvar=False))
    return np.round(vecs[:, np.argsort(vals)[::-1][:k]], 4)
