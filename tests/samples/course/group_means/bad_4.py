import numpy as np


def group_means(X, labels, k):
    belongs = labels[None, :] == np.arange(k)[:, None]
    total = np.einsum("kn,nd->kd", belongs, X.astype(float))
    size = belongs.sum(axis=1, keepdims=True)
    return total / size
