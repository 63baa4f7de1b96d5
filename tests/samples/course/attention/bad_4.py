import numpy as np


def attention(Q, K, V, mask):
    S = Q @ K.T / np.sqrt(Q.shape[-1])
    if mask is None:
        mask = np.ones(S.shape, dtype=bool)
    S = np.where(mask, S, -np.inf)
    with np.errstate(invalid="ignore"):
        P = np.exp(S - S.max(-1, keepdims=True))
        P /= P.sum(-1, keepdims=True)
    return np.nan_to_num(P) @ V
