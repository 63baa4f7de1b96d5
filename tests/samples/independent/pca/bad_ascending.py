import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    X = (data - np.mean(data, 0)) / np.std(data, 0)
    lam, vec = np.linalg.eig(np.cov(X, rowvar=False))
    top = np.argsort(lam)[:k]
    return vec[:, top].round(4)
