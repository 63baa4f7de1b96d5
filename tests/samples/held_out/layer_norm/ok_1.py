import numpy as np


def layer_norm(x, gain, bias, eps):
    centered = x - x.mean(axis=-1, keepdims=True)
    inv = 1 / np.sqrt((centered ** 2).mean(axis=-1, keepdims=True) + eps)
    xhat = centered * inv
    return gain * xhat + bias, (xhat, inv, gain.copy())


def layer_norm_backward(dout, cache):
    xhat, inv, gain = cache
    lead = tuple(range(dout.ndim - 1))
    g = dout * gain
    g_mean = g.mean(axis=-1, keepdims=True)
    along = (g * xhat).mean(axis=-1, keepdims=True)
    dx = inv * (g - g_mean - xhat * along)
    return dx, (dout * xhat).sum(axis=lead), dout.sum(axis=lead)
