import numpy as np


def attention(Q, K, V, mask):
    d = V.shape[-1]
    s = np.einsum("...id,...jd->...ij", Q, K) / np.sqrt(d)
    if mask is not None:
        s = np.where(mask, s, -np.inf)
    peak = np.max(s, axis=-1, keepdims=True)
    peak[np.isinf(peak)] = 0
    w = np.exp(s - peak)
    z = w.sum(-1, keepdims=True)
    z[z == 0] = 1
    return w @ V / z
