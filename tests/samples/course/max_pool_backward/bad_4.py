import numpy as np


def max_pool_backward(dout, x, size, stride, pad):
    N, C, H, W = x.shape
    dx = np.zeros((N, C, H, W))
    for n, c, i, j in np.ndindex(dout.shape):
        best = float("-inf")
        where = None
        for a in range(size):
            for b in range(size):
                row = i * stride + a - pad
                col = j * stride + b - pad
                if row >= H or col >= W:
                    continue
                if x[n, c, row, col] >= best:
                    best = x[n, c, row, col]
                    where = (n, c, row, col)
        dx[where] += dout[n, c, i, j]
    return dx
