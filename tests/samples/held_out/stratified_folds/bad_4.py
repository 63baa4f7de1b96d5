import numpy as np


def stratified_folds(labels, k, rng):
    shuffled = np.random.permutation(len(labels))
    order = shuffled[np.argsort(labels[shuffled], kind="stable")]
    return np.array_split(order, k)
