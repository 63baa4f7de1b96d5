import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    Xc = np.array(X) - np.mean(X, axis=0)
    w, v = np.linalg.eigh(np.cov(Xc))
    w = w[::-1]
    print(w)
    return (w[:k] / w.sum()).tolist()
