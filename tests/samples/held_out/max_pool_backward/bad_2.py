import numpy as np


def max_pool_backward(dout, x, size, stride, pad):
    H, W = x.shape[2:]
    dx = np.zeros(x.shape)
    for n, c, i, j in np.ndindex(dout.shape):
        top = i * stride - pad
        left = j * stride - pad
        best = None
        for r in range(max(top, 0), min(top + size, H)):
            for s in range(max(left, 0), min(left + size, W)):
                if best is None or x[n, c, r, s] > x[best]:
                    best = (n, c, r, s)
        dx[best] = dout[n, c, i, j]
    return dx
