import numpy as np


def pca_explained_variance_ratio(X, k):
    s2 = np.linalg.svd(np.array(X) - np.mean(X, axis=0), compute_uv=False) ** 2
    return [float(v) for v in s2[:k] / s2.sum()]
