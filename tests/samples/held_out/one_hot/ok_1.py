import numpy as np


def one_hot(labels, k):
    classes = np.arange(k)
    return (labels[:, None] == classes).astype(int)
