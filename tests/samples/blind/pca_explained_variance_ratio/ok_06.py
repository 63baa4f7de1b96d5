import numpy as np


def pca_explained_variance_ratio(X, k):
    S = np.cov(X, rowvar=False)
    w = sorted(np.linalg.eigvals(S).real, reverse=True)
    return [float(x / np.trace(S)) for x in w[:k]]
