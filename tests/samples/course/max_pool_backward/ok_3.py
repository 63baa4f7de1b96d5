import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def max_pool_backward(dout, x, size, stride, pad):
    N, C, H, W = x.shape
    big = np.full((N, C, H + 2 * pad, W + 2 * pad), -np.inf)
    big[..., pad:pad + H, pad:pad + W] = x
    windows = sliding_window_view(big, (size, size), axis=(2, 3))[:, :, ::stride, ::stride]
    win = windows.reshape(*dout.shape, size * size).argmax(axis=-1)
    n, c, i, j = np.indices(dout.shape)
    dx = np.zeros(x.shape)
    np.add.at(dx, (n, c, i * stride + win // size - pad, j * stride + win % size - pad), dout)
    return dx
