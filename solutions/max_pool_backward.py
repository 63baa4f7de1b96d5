import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def max_pool_backward(
    dout: np.ndarray, x: np.ndarray, size: int, stride: int, pad: int
) -> np.ndarray:
    """Return dx, sending each entry of dout to the first maximum of its window."""
    images = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)], constant_values=-np.inf)
    windows = sliding_window_view(images, (size, size), axis=(2, 3))[:, :, ::stride, ::stride]
    down, across = np.divmod(windows.reshape(*dout.shape, size * size).argmax(axis=-1), size)

    n, c, i, j = np.indices(dout.shape)
    dx = np.zeros(x.shape)
    # Unlike `dx[...] += dout`, add.at counts a pixel each time that it wins.
    np.add.at(dx, (n, c, i * stride + down - pad, j * stride + across - pad), dout)
    return dx
