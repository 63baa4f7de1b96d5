import numpy as np


def multi_head(x, Wq, Wk, Wv, Wo, heads, kv_heads):
    batch, n, width = x.shape
    d = Wq.shape[1] // heads
    q = (x @ Wq).reshape(batch, n, kv_heads, heads // kv_heads, d)
    k = (x @ Wk).reshape(batch, n, kv_heads, d)
    v = (x @ Wv).reshape(batch, n, kv_heads, d)
    scores = np.einsum("bihgd,bjhd->bhgij", q, k) / np.sqrt(d)
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    weights /= weights.sum(axis=-2, keepdims=True)
    out = np.einsum("bhgij,bjhd->bihgd", weights, v)
    return out.reshape(batch, n, heads * d) @ Wo
