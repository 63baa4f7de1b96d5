import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    n_samples = data.shape[0]
    Z = (data - data.mean()) / data.std(axis=0)
    Sigma = (Z.T @ Z) / (n_samples - 1)
    w, v = np.linalg.eigh(Sigma)
    return np.round(v[:, ::-1][:, :k], 4)
