import numpy as np


def length(v):
    return np.sqrt(np.sum(v * v))


def orthonormal_basis(A):
    vectors = []
    for col in A.T * 1.0:
        w = col
        for b in vectors + vectors:
            w = w - b * np.sum(b * w)
        if length(w) < 1e-10 * length(col):
            continue
        vectors.append(w / length(w))
    return np.stack(vectors, axis=1)
