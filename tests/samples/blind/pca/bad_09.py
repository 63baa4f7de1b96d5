import numpy as np


def normalize(X):
    lo, hi = X.min(axis=0), X.max(axis=0)
    return (X - lo) / (hi - lo)

def pca(data: np.ndarray, k: int) -> np.ndarray:
    cov = np.cov(normalize(data), rowvar=False)
    ev, evec = np.linalg.eigh(cov)
    return np.round(evec[:, np.argsort(ev)[::-1][:k]], 4)
