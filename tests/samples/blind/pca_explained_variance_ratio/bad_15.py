import numpy as np


def pca_explained_variance_ratio(X, k):
    """SVD avoids building the covariance matrix."""
    Xc = np.array(X) - np.mean(X, axis=0)
    s = np.linalg.svd(Xc, compute_uv=False)
    return (s / s.sum())[:k].tolist()
