import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    data -= data.mean(axis=0)
    data /= data.std(axis=0)
    s, u = np.linalg.eigh(np.cov(data, rowvar=False))
    return np.round(u[:, ::-1][:, :k], 4)
