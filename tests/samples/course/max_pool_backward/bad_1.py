import numpy as np


def max_pool_backward(dout, x, size, stride, pad):
    N, C, H, W = x.shape
    padded = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)])
    grad = np.zeros(padded.shape)
    for (n, c, i, j), g in np.ndenumerate(dout):
        r, s = i * stride, j * stride
        window = padded[n, c, r:r + size, s:s + size]
        dr, ds = np.unravel_index(window.argmax(), window.shape)
        grad[n, c, r + dr, s + ds] += g
    return grad[:, :, pad:H + pad, pad:W + pad]
