import numpy as np


def masked_softmax(s, visible):
    hidden = np.where(visible, s, -np.inf)
    biggest = np.max(hidden, axis=-1, keepdims=True)
    w = np.exp(hidden - biggest)
    w = w / np.sum(w, axis=-1, keepdims=True)
    return np.nan_to_num(w)


def attention(Q, K, V, mask):
    d = V.shape[-1]
    s = Q @ np.swapaxes(K, -1, -2) / d ** 0.5
    if mask is None:
        mask = np.ones(s.shape, dtype=bool)
    return masked_softmax(s, mask) @ V
