import numpy as np


def standardize(train, test):
    origin = np.array(train[0], dtype=float)
    shifted = train - origin
    scale = np.std(shifted, 0)
    out = test - origin - np.mean(shifted, 0)
    return np.divide(out, scale, out=out, where=np.any(shifted != 0, axis=0))
