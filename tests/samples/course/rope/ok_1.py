import numpy as np


def rope(x, offset, base):
    n, d = x.shape[-2:]
    angle = np.outer(offset + np.arange(n), base ** (-2.0 * np.arange(d // 2) / d))
    cos, sin = np.cos(angle), np.sin(angle)
    a, b = x[..., 0::2], x[..., 1::2]
    out = np.empty(x.shape)
    out[..., 0::2] = a * cos - b * sin
    out[..., 1::2] = a * sin + b * cos
    return out
