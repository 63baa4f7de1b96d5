import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    A = (data - data.mean(axis=0)) / data.std(axis=0)
    u, s, vh = np.linalg.svd(A)
    return np.round(vh[:k], 4)
