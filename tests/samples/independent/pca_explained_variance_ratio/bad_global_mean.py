import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    arr = np.array(X)
    arr = arr - arr.mean()
    vals = np.linalg.eigvalsh(arr.T @ arr / (len(arr) - 1))
    return (np.flip(vals) / vals.sum()).tolist()[:k]
