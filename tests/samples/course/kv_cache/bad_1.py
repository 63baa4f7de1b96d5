import numpy as np


class KVCache:
    def __init__(self):
        self.ks, self.vs = [], []

    def reset(self):
        self.ks, self.vs = [], []

    def attend(self, q, k, v):
        self.ks.append(k)
        self.vs.append(v)
        K, V = np.concatenate(self.ks), np.concatenate(self.vs)
        scores = q @ K.T / np.sqrt(K.shape[1])
        future = np.triu(np.ones(scores.shape, dtype=bool), k=1)
        scores[future] = -np.inf
        e = np.exp(scores - scores.max(axis=1, keepdims=True))
        return (e / e.sum(axis=1, keepdims=True)) @ V
