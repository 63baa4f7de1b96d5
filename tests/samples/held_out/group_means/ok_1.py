import numpy as np


def group_means(X, labels, k):
    member = (np.arange(k)[:, None] == labels).astype(float)
    sizes = member.sum(axis=1, keepdims=True)
    return member @ X / np.maximum(sizes, 1)
