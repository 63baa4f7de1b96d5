import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    norm_data = (data - data.mean(axis=0)) / data.std(axis=0)
    covariance = np.cov(norm_data)
    w, v = np.linalg.eigh(covariance)
    return np.round(v[:, np.argsort(w)[::-1]][:, :k], 4)
