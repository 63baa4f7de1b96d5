import numpy as np


def apply_mask(a, keep, q):
    return np.divide(a, q, out=np.zeros(a.shape), where=keep)


def dropout(x, p, training, rng):
    if not training:
        return x.copy(), None
    keep = rng.binomial(1, 1 - p, size=x.shape) == 1
    return apply_mask(x, keep, 1 - p), (keep, 1 - p)


def dropout_backward(dout, cache):
    if cache is None:
        return dout.copy()
    return apply_mask(dout, *cache)
