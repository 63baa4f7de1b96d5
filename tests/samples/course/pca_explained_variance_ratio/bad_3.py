import numpy as np


def pca_explained_variance_ratio(X, k):
    centred = np.asarray(X, float) - np.mean(X, axis=0)
    power = np.linalg.svd(centred, compute_uv=False)
    shares = power / np.sum(power)
    return [float(share) for share in shares[:k]]
