import numpy as np


def multi_head(x, Wq, Wk, Wv, Wo, heads, kv_heads):
    b, n, _ = x.shape
    d = Wq.shape[1] // heads
    q = (x @ Wq).reshape(b, n, heads, d).transpose(0, 2, 1, 3)
    k = (x @ Wk).reshape(b, n, kv_heads, d).transpose(0, 2, 1, 3)
    v = (x @ Wv).reshape(b, n, kv_heads, d).transpose(0, 2, 1, 3)
    k = np.repeat(k, heads // kv_heads, axis=1)
    v = np.repeat(v, heads // kv_heads, axis=1)
    s = q @ k.transpose(0, 1, 3, 2) / np.sqrt(d)
    w = np.exp(s - s.max(axis=-1, keepdims=True))
    w /= w.sum(axis=-1, keepdims=True)
    out = (w @ v).transpose(0, 2, 1, 3).reshape(b, n, heads * d)
    return out @ Wo
