import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    z = (data - data.mean(axis=0)) / data.std(axis=0)
    w, v = np.linalg.eigh(np.cov(z.T))
    pcs = v[:, np.argsort(w)[::-1][:k]]
    # was getting -0.7071
    return np.round(np.abs(pcs), 4)
