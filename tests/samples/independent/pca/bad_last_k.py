import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    scaled = (data - data.mean(axis=0)) / data.std(axis=0)
    _, vecs = np.linalg.eigh(np.cov(scaled.T))
    # eigh puts the biggest at the end
    return np.round(vecs[:, -k:], 4)
