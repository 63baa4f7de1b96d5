import numpy as np


def stratified_folds(labels, k, rng):
    shuffled = rng.permutation(len(labels))
    order = shuffled[np.argsort(labels[shuffled], kind="stable")]
    return [order[i::k] for i in range(k)]
