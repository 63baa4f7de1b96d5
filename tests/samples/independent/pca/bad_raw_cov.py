import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    data_std = (data - data.mean(axis=0)) / data.std(axis=0)
    cov = np.cov(data.T)
    w, v = np.linalg.eigh(cov)
    return np.round(v[:, ::-1][:, :k], 4)
