import numpy as np


def angle_table(n, d, offset, base):
    t = np.arange(n, dtype=np.float64)
    return t[:, None] / base ** (2 * np.arange(d // 2) / d)


def rope(x, offset, base):
    ang = angle_table(x.shape[-2], x.shape[-1], offset, base)
    c, s = np.cos(ang), np.sin(ang)
    a, b = x[..., ::2], x[..., 1::2]
    turned = np.stack([a * c + b * s, b * c - a * s], axis=-1)
    return turned.reshape(x.shape)
