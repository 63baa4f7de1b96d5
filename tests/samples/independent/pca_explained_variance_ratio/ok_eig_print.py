import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    w = np.linalg.eig(np.cov(X, rowvar=False))[0].real
    print("eigenvalues", w)
    total = sum(w)
    return [x / total for x in sorted(w, reverse=True)[:k]]
