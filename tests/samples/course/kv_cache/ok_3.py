import numpy as np


class KVCache:
    def __init__(self):
        self.blocks = []

    def reset(self):
        self.blocks = []

    def attend(self, q, k, v):
        q = q / np.sqrt(q.shape[1])
        own = q @ k.T
        own[np.triu_indices(len(q), 1)] = -np.inf
        log_z = np.logaddexp.reduce(own, axis=1, keepdims=True)
        out = np.exp(own - log_z) @ v
        for keys, values in self.blocks:
            s = q @ keys.T
            merged = np.logaddexp(log_z, np.logaddexp.reduce(s, axis=1, keepdims=True))
            out = out * np.exp(log_z - merged) + np.exp(s - merged) @ values
            log_z = merged
        self.blocks.append((k, v))
        return out
