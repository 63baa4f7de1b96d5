import numpy as np


def dropout(x, p, training, rng):
    if training == False:
        return x.copy(), np.ones(x.shape)
    keep = rng.random(x.shape) >= p
    out = x * keep
    if p < 1:
        out = out / (1 - p)
    return out, keep


def dropout_backward(dout, cache):
    keep = cache
    dx = dout * keep
    return dx
