import numpy as np


def rope(x, offset, base):
    n, d = x.shape[-2], x.shape[-1]
    freq = 1.0 / base ** (np.arange(0, d, 2) / d)
    pos = np.arange(offset, offset + n, dtype=np.float64)
    z = (x[..., ::2] + 1j * x[..., 1::2]) * np.exp(1j * pos[:, None] * freq)
    return np.stack([z.real, z.imag], axis=-1).reshape(x.shape)
