import numpy as np


def max_pool_backward(dout, x, size, stride, pad):
    _, _, H, W = x.shape
    xp = np.pad(x, ((0,), (0,), (pad,), (pad,)), constant_values=-np.inf)
    dxp = np.zeros_like(xp)
    for i in range(dout.shape[2]):
        for j in range(dout.shape[3]):
            rows = slice(i * stride, i * stride + size)
            cols = slice(j * stride, j * stride + size)
            window = xp[:, :, rows, cols]
            mask = window == window.max(axis=(2, 3), keepdims=True)
            dxp[:, :, rows, cols] += mask * dout[:, :, i, j, None, None]
    return dxp[:, :, pad:pad + H, pad:pad + W]
