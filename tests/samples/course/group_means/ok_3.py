import numpy as np


def group_means(X, labels, k):
    order = np.argsort(labels)
    rows = X[order].astype(np.float64)
    used, starts, counts = np.unique(labels[order], return_index=True, return_counts=True)
    means = np.zeros((k, X.shape[1]))
    means[used] = np.add.reduceat(rows, starts, axis=0) / counts.reshape(-1, 1)
    return means
