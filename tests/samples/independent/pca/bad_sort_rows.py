import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    z = (data - data.mean(axis=0)) / data.std(axis=0)
    evals, evecs = np.linalg.eig(np.cov(z, rowvar=False))
    idx = evals.argsort()[::-1]
    evals = evals[idx]
    evecs = evecs[idx]
    return np.round(evecs[:, :k], 4)
