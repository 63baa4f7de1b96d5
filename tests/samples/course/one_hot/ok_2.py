import numpy as np


def one_hot(labels, k):
    return labels[:, None] == np.arange(k)
