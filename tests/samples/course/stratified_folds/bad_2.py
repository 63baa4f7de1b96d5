import numpy as np


def stratified_folds(labels, k, rng):
    result = [[] for i in range(k)]
    for cls in sorted(set(labels.tolist())):
        where = np.where(labels == cls)[0]
        rng.shuffle(where)
        for f, part in enumerate(np.array_split(where, k)):
            result[f].extend(part.tolist())
    return [np.array(fold, dtype=int) for fold in result]
