import numpy as np


def layer_norm(x, gain, bias, eps):
    std = np.sqrt(x.var(axis=-1, keepdims=True) + eps)
    xhat = (x - x.mean(axis=-1, keepdims=True)) / std
    return gain * xhat + bias, (xhat, std, gain.copy())


def layer_norm_backward(dout, cache):
    xhat, std, gain = cache
    lead = tuple(range(dout.ndim - 1))
    g = dout * gain
    dx = g - g.mean(axis=-1, keepdims=True) - xhat * (g * xhat).mean(axis=-1, keepdims=True)
    return dx / std, (dout * xhat).sum(axis=lead), dout.sum(axis=lead)
