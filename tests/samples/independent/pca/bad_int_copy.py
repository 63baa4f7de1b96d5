import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    out = data.copy()
    for col in range(data.shape[1]):
        out[:, col] = (data[:, col] - np.mean(data[:, col])) / np.std(data[:, col])
    w, v = np.linalg.eigh(np.cov(out.T))
    return np.round(v[:, np.argsort(w)[::-1][:k]], 4)
