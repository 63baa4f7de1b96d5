import numpy as np


def rope(x, offset, base):
    n, d = x.shape[-2:]
    positions = offset + np.arange(n)
    freqs = float(base) ** (-np.arange(d // 2) / d)
    z = (x[..., 0::2] + 1j * x[..., 1::2]) * np.exp(1j * np.outer(positions, freqs))
    return np.stack([z.real, z.imag], axis=-1).reshape(x.shape)
