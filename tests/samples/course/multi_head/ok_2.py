import numpy as np


def multi_head(x, Wq, Wk, Wv, Wo, heads, kv_heads):
    lead = x.shape[:2]
    dim = Wk.shape[1] // kv_heads
    Q = (x @ Wq).reshape(*lead, kv_heads, heads // kv_heads, dim)
    K = (x @ Wk).reshape(*lead, kv_heads, dim)
    V = (x @ Wv).reshape(*lead, kv_heads, dim)
    scores = np.einsum("bigrd,bjgd->bgrij", Q, K) * dim ** -0.5
    attention = np.exp(scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True))
    mixed = np.einsum("bgrij,bjgd->bigrd", attention, V)
    return mixed.reshape(*lead, heads * dim) @ Wo
