import numpy as np


def rope(x, offset, base):
    n = x.shape[-2]
    d = x.shape[-1]
    positions = np.arange(offset, offset + n)
    frequencies = base ** (-2 * np.arange(d // 2) / d)
    angles = positions[:, None] * frequencies[None, :]
    evens = x[..., ::2]
    odds = x[..., 1::2]
    new_evens = evens * np.cos(angles) - odds * np.sin(angles)
    new_odds = evens * np.sin(angles) + odds * np.cos(angles)
    return np.concatenate([new_evens, new_odds], axis=-1)
