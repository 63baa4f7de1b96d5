import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    centered = np.array(X) - np.mean(X, axis=0)
    _, S, _ = np.linalg.svd(centered)
    return (S / S.sum())[:k].tolist()
