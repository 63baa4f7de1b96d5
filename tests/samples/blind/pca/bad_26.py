import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    m = data.mean(axis=1, keepdims=True)
    s = data.std(axis=1, keepdims=True)
    Z = (data - m) / s
    vals, vecs = np.linalg.eigh(np.cov(Z, rowvar=False))
    keep = vals.argsort()[::-1][:k]
    return vecs[:, keep].round(4)
