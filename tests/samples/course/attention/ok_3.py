import numpy as np


def masked_softmax(rows, allowed):
    weights = np.zeros(rows.shape)
    alive = allowed.any(axis=1)
    kept = rows[alive]
    kept[~allowed[alive]] = -np.inf
    kept = np.exp(kept - kept.max(axis=1)[:, None])
    weights[alive] = kept / kept.sum(axis=1)[:, None]
    return weights


def attention(Q, K, V, mask):
    d = Q.shape[-1]
    m = K.shape[-2]
    scores = np.matmul(Q, np.moveaxis(K, -1, -2)) / d ** 0.5
    allowed = np.ones(scores.shape, dtype=bool)
    if mask is not None:
        allowed = allowed & mask
    weights = masked_softmax(scores.reshape(-1, m), allowed.reshape(-1, m))
    return np.matmul(weights.reshape(scores.shape), V)
