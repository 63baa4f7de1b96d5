import numpy as np


def stratified_folds(labels, k, rng):
    assignment = np.zeros(len(labels), dtype=int)
    sizes = np.zeros(k, dtype=int)
    for c in range(labels.max() + 1):
        idx = np.flatnonzero(labels == c)
        base, extra = divmod(len(idx), k)
        quota = np.full(k, base)
        quota[np.argsort(sizes)[:extra]] += 1
        assignment[rng.permutation(idx)] = np.repeat(np.arange(k), quota)
        sizes += quota
    return [np.flatnonzero(assignment == f) for f in range(k)]
