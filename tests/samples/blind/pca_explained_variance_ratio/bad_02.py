import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    arr = np.array(X)
    centered = arr - np.mean(arr, axis=0)
    covariance = np.cov(centered)
    evals, evecs = np.linalg.eigh(covariance)
    evals = sorted(evals, reverse=True)
    total = sum(evals)
    return [float(e / total) for e in evals[:k]]
