import numpy as np


def rope(x, offset, base):
    n = x.shape[-2]
    d = x.shape[-1]
    angle = np.arange(offset, offset + n)[:, None] / base ** (np.arange(0, d, 2) / d)
    cos, sin = np.cos(angle), np.sin(angle)
    out = x.astype(np.float64)
    a, b = out[..., ::2], out[..., 1::2]
    out[..., ::2] = a * cos - b * sin
    out[..., 1::2] = a * sin + b * cos
    return out
