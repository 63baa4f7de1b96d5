import numpy as np


def one_hot(labels, k):
    classes = np.unique(labels)
    return np.equal.outer(labels, classes).astype(float)
