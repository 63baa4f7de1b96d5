import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    z = (data - data.mean(0)) / data.std(0)
    w, v = np.linalg.eigh(np.cov(z.T))
    ranked = sorted(zip(w, v), key=lambda t: -t[0])
    return np.array([vec for _, vec in ranked[:k]]).T.round(4)
