import numpy as np


def stratified_folds(labels, k, rng):
    folds = [[] for _ in range(k)]
    turn = 0
    for c in np.unique(labels):
        members = np.where(labels == c)[0]
        rng.permutation(members)
        for index in members:
            folds[turn % k].append(int(index))
            turn += 1
    return [np.array(fold, dtype=int) for fold in folds]
