import numpy as np


def one_hot(labels, k):
    n = len(labels)
    result = np.zeros((n, k), dtype=int)
    rows = np.arange(n)
    result[rows, labels] = 1
    return result
