import numpy as np


class KVCache:
    def __init__(self):
        self.K = self.V = None

    def reset(self):
        self.K = self.V = None

    def attend(self, q, k, v):
        if self.K is None:
            self.K, self.V = k, v
        else:
            self.K = np.vstack([self.K, k])
            self.V = np.vstack([self.V, v])
        n, d = q.shape
        total = len(self.K)
        visible = np.tri(n, total, total - n, dtype=bool)
        s = np.where(visible, q @ self.K.T / d**0.5, -np.inf)
        e = np.exp(s - s.max())
        return (e / e.sum(axis=1, keepdims=True)) @ self.V
