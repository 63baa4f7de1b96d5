import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    data = np.array(X) - np.mean(X, axis=0)
    top = np.linalg.eigvalsh(data.T @ data / (len(X) - 1))[::-1][:k]
    return (top / top.sum()).tolist()
