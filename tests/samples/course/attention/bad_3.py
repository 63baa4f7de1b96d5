import numpy as np


def attention(Q, K, V, mask):
    d = Q.shape[-1]
    logits = np.matmul(Q, np.swapaxes(K, -2, -1))
    logits = logits / np.sqrt(d)
    biggest = np.max(logits, axis=-1, keepdims=True)
    exps = np.exp(logits - biggest)
    if mask is not None:
        exps = exps * mask
    sums = np.sum(exps, axis=-1, keepdims=True)
    weights = np.divide(exps, sums, out=np.zeros_like(exps), where=sums > 0)
    return np.matmul(weights, V)
