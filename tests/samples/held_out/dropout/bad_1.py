import numpy as np


def dropout(x, p, training, rng):
    if not training:
        scale = np.ones(x.shape)
    else:
        keep = rng.random(x.shape) >= p
        scale = keep / (1 - p)
    return x * scale, scale


def dropout_backward(dout, cache):
    return dout * cache
