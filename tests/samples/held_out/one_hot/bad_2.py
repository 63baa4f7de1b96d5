import numpy as np


def one_hot(labels, k):
    classes = np.unique(labels)
    return (labels[:, None] == classes).astype(int)
