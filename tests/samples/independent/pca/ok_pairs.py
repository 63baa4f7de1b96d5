import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    z = (data - np.average(data, axis=0)) / np.sqrt(np.var(data, axis=0))
    vals, vecs = np.linalg.eig(np.cov(z.T))
    pairs = [(abs(vals[i]), vecs[:, i].real) for i in range(len(vals))]
    pairs.sort(key=lambda p: p[0], reverse=True)
    return np.round(np.column_stack([p[1] for p in pairs[:k]]), 4)
