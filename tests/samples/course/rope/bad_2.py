import numpy as np


def rope(x, offset, base):
    *lead, n, d = x.shape
    i = np.arange(0, d, 2)
    rates = base ** (-2 * i / d)
    angles = np.outer(np.arange(n) + offset, rates)
    pairs = x.reshape(*lead, n, d // 2, 2)
    z = (pairs[..., 0] + 1j * pairs[..., 1]) * np.exp(1j * angles)
    return np.stack((z.real, z.imag), -1).reshape(x.shape)
