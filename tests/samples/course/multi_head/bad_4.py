import numpy as np


def multi_head(x, Wq, Wk, Wv, Wo, heads, kv_heads):
    B, N, D = x.shape

    def project(W, h):
        return x.dot(W).reshape(B, N, h, -1).repeat(heads // h, axis=2)

    q, k, v = project(Wq, heads), project(Wk, kv_heads), project(Wv, kv_heads)
    logits = np.einsum("bqhd,bkhd->bhqk", q, k) / np.sqrt(D)
    a = np.exp(logits)
    a = a / a.sum(3, keepdims=True)
    return np.einsum("bhqk,bkhd->bqhd", a, v).reshape(B, N, -1).dot(Wo)
