import numpy as np


def group_means(X, labels, k):
    out = np.zeros((k, X.shape[1]), dtype=X.dtype)
    onehot = np.eye(k)[labels]
    counts = onehot.sum(0)
    used = counts > 0
    out[used] = (onehot.T @ X)[used] / counts[used, None]
    return out
