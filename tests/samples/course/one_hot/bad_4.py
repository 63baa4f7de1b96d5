import numpy as np


def one_hot(labels, k):
    n = labels.size
    flat = np.zeros(n * k)
    flat[np.arange(n) * n + labels] = 1
    return flat.reshape(n, k)
