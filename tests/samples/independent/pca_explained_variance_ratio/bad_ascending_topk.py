import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    e, _ = np.linalg.eigh(np.cov(np.array(X), rowvar=False))
    e = e[-k:]
    return [float(i) / float(sum(e)) for i in e]
