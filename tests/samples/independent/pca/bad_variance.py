import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    mu = data.mean(axis=0)
    sigma = data.var(axis=0)
    w, v = np.linalg.eigh(np.cov((data - mu) / sigma, rowvar=False))
    return np.round(v[:, ::-1][:, :k], 4)
