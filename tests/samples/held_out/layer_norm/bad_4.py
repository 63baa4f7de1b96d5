import numpy as np


def layer_norm(x, gain, bias, eps):
    mu = np.mean(x, axis=-1, keepdims=True)
    var = np.var(x, axis=-1, keepdims=True)
    std = np.sqrt(var + eps)
    out = gain * (x - mu) / std + bias
    return out, (x - mu, std, gain)


def layer_norm_backward(dout, cache):
    xc, std, gain = cache
    d = xc.shape[-1]
    dnorm = dout * gain
    dvar = np.sum(dnorm * xc, axis=-1, keepdims=True) * -0.5 / std ** 3
    dmu = -np.sum(dnorm / std, axis=-1, keepdims=True)
    dx = dnorm / std + dvar * xc / d + dmu / d
    dgain = np.sum((dnorm * xc / std).reshape(-1, d), axis=0)
    dbias = np.sum(dout.reshape(-1, d), axis=0)
    return dx, dgain, dbias
