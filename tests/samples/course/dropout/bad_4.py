import numpy as np


def dropout(x, p, training, rng):
    if p == 1:
        mask = np.zeros_like(x)
    elif training:
        mask = rng.binomial(1, 1 - p, x.shape[-1]) / (1 - p)
    else:
        mask = np.ones_like(x)
    return x * mask, (mask,)


def dropout_backward(dout, cache):
    (mask,) = cache
    return dout * mask
