import numpy as np


def one_hot(labels, k):
    return np.identity(k)[labels]
