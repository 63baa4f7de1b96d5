import numpy as np


def split(a, count):
    return a.reshape(a.shape[0], a.shape[1], count, -1).transpose(0, 2, 1, 3)


def softmax(s):
    e = np.exp(s - np.max(s, axis=-1, keepdims=True))
    return e / np.sum(e, axis=-1, keepdims=True)


def multi_head(x, Wq, Wk, Wv, Wo, heads, kv_heads):
    group = heads // kv_heads
    Q = split(x @ Wq, heads)
    K = np.tile(split(x @ Wk, kv_heads), (1, group, 1, 1))
    V = np.tile(split(x @ Wv, kv_heads), (1, group, 1, 1))
    attended = softmax(Q @ K.swapaxes(-1, -2) / Q.shape[-1] ** 0.5) @ V
    merged = attended.transpose(0, 2, 1, 3).reshape(x.shape[0], x.shape[1], -1)
    return merged @ Wo
