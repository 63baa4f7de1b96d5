import numpy as np


def group_means(X, labels, k):
    counts = np.bincount(labels)
    sums = np.zeros((k, X.shape[1]), dtype=float)
    np.add.at(sums, labels, X)
    counts[counts == 0] = 1
    means = sums / counts[:, np.newaxis]
    return means
