import numpy as np


def group_means(X, labels, k):
    n, d = X.shape
    totals = np.zeros((k, d))
    totals[labels] += X
    counts = np.bincount(labels, minlength=k).reshape(k, 1)
    return totals / np.clip(counts, 1, None)
