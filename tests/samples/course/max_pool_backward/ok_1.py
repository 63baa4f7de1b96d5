import numpy as np


def max_pool_backward(dout, x, size, stride, pad):
    H, W = x.shape[2:]
    xp = np.pad(x.astype(float), ((0, 0), (0, 0), (pad, pad), (pad, pad)), constant_values=-np.inf)
    dp = np.zeros(xp.shape)
    for n, c, i, j in np.ndindex(dout.shape):
        top, left = i * stride, j * stride
        a, b = divmod(np.argmax(xp[n, c, top:top + size, left:left + size]), size)
        dp[n, c, top + a, left + b] += dout[n, c, i, j]
    return dp[:, :, pad:pad + H, pad:pad + W]
