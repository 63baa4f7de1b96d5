import numpy as np


def attention(Q, K, V, mask):
    s = np.einsum("...nd,...md->...nm", Q, K) * K.shape[-1] ** -0.5
    see = np.broadcast_to(True if mask is None else mask, s.shape)
    log_z = np.logaddexp.reduce(np.where(see, s, -np.inf), axis=-1, keepdims=True)
    w = np.zeros(s.shape)
    np.exp(s - log_z, out=w, where=see)
    return np.einsum("...nm,...mv->...nv", w, V)
