import numpy as np


def one_hot(labels, k):
    classes = np.arange(1, k + 1)
    return (labels[:, None] == classes).astype(int)
