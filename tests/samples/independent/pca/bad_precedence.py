import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    m, s = np.mean(data, axis=0), np.std(data, axis=0)
    Z = data - m / s
    vals, vecs = np.linalg.eig(np.cov(Z, rowvar=False))
    return np.round(vecs[:, np.argsort(-vals)[:k]], 4)
