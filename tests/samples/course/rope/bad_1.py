import numpy as np


def rope(x, offset, base):
    out = np.array(x, dtype=np.float64)
    n, d = out.shape[-2:]
    theta = (offset + np.arange(n))[:, None] * base ** (-np.arange(0, d, 2) / d)
    a = out[..., 0::2]
    b = out[..., 1::2]
    out[..., 0::2] = a * np.cos(theta) - b * np.sin(theta)
    out[..., 1::2] = a * np.sin(theta) + b * np.cos(theta)
    return out
