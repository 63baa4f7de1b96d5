import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    data = np.asarray(X, float)
    # preprocess
    Z = (data - data.mean(axis=0)) / data.std(axis=0)
    w = np.sort(np.linalg.eigvalsh(np.cov(Z.T)))[::-1]
    return (w / w.sum())[:k].tolist()
