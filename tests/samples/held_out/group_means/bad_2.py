import numpy as np


def group_means(X, labels, k):
    sums = np.zeros((k, X.shape[1]))
    np.add.at(sums, labels, X)
    counts = np.bincount(labels)
    counts[counts == 0] = 1
    means = sums / counts[:, None]
    return means
