import numpy as np


def one_hot(labels, k):
    n = len(labels)
    result = np.zeros((n, k), dtype=int)
    result[:, labels] = 1
    return result
