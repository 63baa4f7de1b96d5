import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    A = np.asarray(X)
    s = np.linalg.svd(A - A.mean(0), compute_uv=False)
    return [float(x) for x in (s ** 2 / np.sum(s ** 2))[:k]]
