import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    centered = data - np.mean(data, axis=0)
    values, vectors = np.linalg.eig(np.cov(centered, rowvar=False))
    order = np.argsort(values)[::-1]
    return np.round(vectors[:, order[:k]], 4)
