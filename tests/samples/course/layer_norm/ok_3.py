import numpy as np


def center(a):
    return a - np.mean(a, -1)[..., None]


def dot(a, b):
    return np.einsum("...i,...i->...", a, b)[..., None]


def layer_norm(x, gain, bias, eps):
    c = center(x)
    scale = (dot(c, c) / len(gain) + eps) ** -0.5
    return c * scale * gain + bias, (c * scale, scale, gain)


def layer_norm_backward(dout, cache):
    z, scale, gain = cache
    d = len(gain)
    dz = gain * dout
    dx = scale * center(dz - z * dot(z, dz) / d)
    dgain = (z * dout).reshape(-1, d).sum(0)
    dbias = dout.reshape(-1, d).sum(0)
    return dx, dgain, dbias
