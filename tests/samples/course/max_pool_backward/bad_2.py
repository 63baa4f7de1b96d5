import numpy as np


def max_pool_backward(dout, x, size, stride, pad):
    H, W = x.shape[-2:]
    dx = np.zeros(x.shape)
    for n, c, i, j in np.ndindex(*dout.shape):
        r0, r1 = max(i * stride - pad, 0), min(i * stride - pad + size, H)
        c0, c1 = max(j * stride - pad, 0), min(j * stride - pad + size, W)
        patch = x[n, c, r0:r1, c0:c1]
        a, b = divmod(int(patch.argmax()), patch.shape[1])
        dx[n, c, r0 + a, c0 + b] = dout[n, c, i, j]
    return dx
