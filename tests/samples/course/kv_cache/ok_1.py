import numpy as np


class KVCache:
    def __init__(self):
        self.reset()

    def reset(self):
        self.k = None
        self.v = None

    def attend(self, q, k, v):
        self.k = k if self.k is None else np.vstack([self.k, k])
        self.v = v if self.v is None else np.vstack([self.v, v])
        n, total = len(q), len(self.k)
        s = q @ self.k.T / np.sqrt(q.shape[1])
        s = np.where(np.tri(n, total, total - n, dtype=bool), s, -np.inf)
        w = np.exp(s - s.max(axis=1, keepdims=True))
        return w @ self.v / w.sum(axis=1, keepdims=True)
