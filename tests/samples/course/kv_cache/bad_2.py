import numpy as np


class KVCache:
    def __init__(self):
        self.K = None
        self.V = None
        self.seen = 0

    def reset(self):
        self.K = None
        self.V = None

    def attend(self, q, k, v):
        if self.K is None:
            self.K, self.V = k, v
        else:
            self.K = np.concatenate((self.K, k))
            self.V = np.concatenate((self.V, v))
        n, d = q.shape
        positions = self.seen + np.arange(n)
        self.seen += n
        visible = np.arange(len(self.K)) <= positions[:, None]
        s = np.where(visible, q @ self.K.T / d ** 0.5, -np.inf)
        p = np.exp(s - s.max(1)[:, None])
        return p @ self.V / p.sum(1)[:, None]
