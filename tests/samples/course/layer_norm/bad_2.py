import numpy as np


def layer_norm(x, gain, bias, eps):
    d = x.shape[-1]
    rows = x.reshape(-1, d)
    mu = np.sum(rows, axis=1, keepdims=True) / d
    centered = rows - mu
    var = np.sum(centered ** 2, axis=1, keepdims=True) / d
    out = gain * centered / np.sqrt(var + eps) + bias
    return out.reshape(x.shape), (centered, var, gain, eps)


def layer_norm_backward(dout, cache):
    centered, var, gain, eps = cache
    d = centered.shape[1]
    up = dout.reshape(-1, d)
    dbias = np.sum(up, axis=0)
    dgain = np.sum(up * centered / np.sqrt(var + eps), axis=0)
    dnorm = up * gain
    dvar = -0.5 * np.sum(dnorm * centered, axis=1, keepdims=True) * (var + eps) ** -1.5
    dcentered = dnorm / np.sqrt(var + eps) + dvar * centered / d
    dmu = -np.sum(dcentered, axis=1, keepdims=True)
    dx = dcentered + dmu / d
    return dx.reshape(dout.shape), dgain, dbias
