import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    centered = data - data.mean(axis=0)
    cov = np.cov(centered, rowvar=False)
    vals, vecs = np.linalg.eigh(cov)
    order = np.argsort(vals)[::-1]
    return np.round(vecs[:, order[:k]], 4)
