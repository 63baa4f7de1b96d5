import numpy as np


def one_hot(labels, k):
    n = len(labels)
    if n == 0:
        return np.zeros((0, k))
    result = np.zeros((n, labels.max() + 1))
    result[np.arange(n), labels] = 1
    return result
