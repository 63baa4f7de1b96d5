import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    feats = (data - data.mean(0)) / data.std(0)
    _, basis = np.linalg.eigh(np.cov(feats.T))
    basis = np.flip(basis)  # descending
    return np.round(basis[:, :k], 4)
