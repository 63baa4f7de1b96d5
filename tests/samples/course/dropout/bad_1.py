import numpy as np


def dropout(x, p, training, rng):
    if not training:
        return x.copy(), 1.0
    if p >= 1:
        return np.zeros_like(x), 0.0
    mask = (rng.uniform(size=x.shape) < p) / (1 - p)
    return mask * x, mask


def dropout_backward(dout, cache):
    return cache * dout
