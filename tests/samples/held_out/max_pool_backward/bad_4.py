import numpy as np


def max_pool_backward(dout, x, size, stride, pad):
    N, C, H, W = x.shape
    border = ((0, 0), (0, 0), (pad, pad), (pad, pad))
    xp = np.pad(x, border, constant_values=-np.inf)
    dxp = np.zeros_like(xp)
    for i in range(dout.shape[2]):
        for j in range(dout.shape[3]):
            rows = slice(i * stride, i * stride + size)
            cols = slice(j * stride, j * stride + size)
            flat = xp[:, :, rows, cols].reshape(N, C, -1)
            mask = flat == flat.max(axis=2, keepdims=True)
            mask = mask.reshape(N, C, size, size)
            dxp[:, :, rows, cols] += mask * dout[:, :, i, j, None, None]
    return dxp[:, :, pad:pad + H, pad:pad + W]
