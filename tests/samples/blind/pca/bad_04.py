import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    n, d = data.shape
    Z = (data - data.mean(axis=0)) / data.std(axis=0)
    vals, vecs = np.linalg.eigh(Z.T.dot(Z) / (n - 1))
    ranked = sorted(range(d), key=lambda i: -vals[i])
    out = np.array([vecs[:, i] for i in ranked[:k]])
    return np.round(out.reshape(d, k), 4)
