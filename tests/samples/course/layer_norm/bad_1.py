import numpy as np


def layer_norm(x, gain, bias, eps):
    std = np.sqrt(x.var(axis=-1, keepdims=True) + eps)
    xhat = (x - x.mean(axis=-1, keepdims=True)) / std
    return gain * xhat + bias, (xhat, std, gain.copy())


def layer_norm_backward(dout, cache):
    xhat, std, gain = cache
    g = dout * gain
    dx = g - g.mean(axis=-1, keepdims=True) - xhat * (g * xhat).mean(axis=-1, keepdims=True)
    return dx / std, (dout * xhat).sum(axis=0), dout.sum(axis=0)
