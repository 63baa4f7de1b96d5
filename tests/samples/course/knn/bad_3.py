import numpy as np


def knn(X, y, queries, k):
    classes, codes = np.unique(y, return_inverse=True)
    diff = queries[:, None, :].astype(float) - X[None, :, :]
    d2 = np.einsum("mnd,mnd->mn", diff, diff)
    cutoff = np.partition(d2, k - 1, axis=1)[:, [k - 1]]
    inside = d2 < cutoff
    edge = d2 == cutoff
    room = k - inside.sum(axis=1, keepdims=True)
    chosen = inside | (edge & (edge.cumsum(axis=1) <= room))
    rows, cols = np.nonzero(chosen)
    tally = np.zeros((len(queries), len(classes)), dtype=int)
    np.add.at(tally, (rows, codes[cols]), 1)
    return tally.argmax(axis=1)
