import numpy as np


def rope(x: np.ndarray, offset: int, base: float) -> np.ndarray:
    """Rotate each neighbouring pair of features by an angle that grows with the position."""
    n, d = x.shape[-2:]
    positions = offset + np.arange(n)
    frequencies = base ** (-np.arange(0, d, 2) / d)
    angles = np.outer(positions, frequencies)
    cos, sin = np.cos(angles), np.sin(angles)

    a, b = x[..., 0::2], x[..., 1::2]
    return np.stack([a * cos - b * sin, a * sin + b * cos], axis=-1).reshape(x.shape)
