import numpy as np
import itertools


def span(index, size, stride, pad, limit):
    first = index * stride - pad
    return range(max(first, 0), min(first + size, limit))


def max_pool_backward(dout, x, size, stride, pad):
    N, C, H, W = x.shape
    dx = np.zeros((N, C, H, W))
    for n in range(N):
        for c in range(C):
            image = x[n, c].tolist()
            for i in range(dout.shape[2]):
                for j in range(dout.shape[3]):
                    cells = itertools.product(span(i, size, stride, pad, H), span(j, size, stride, pad, W))
                    row, col = max(cells, key=lambda rc: image[rc[0]][rc[1]])
                    dx[n, c, row, col] += dout[n, c, i, j]
    return dx
