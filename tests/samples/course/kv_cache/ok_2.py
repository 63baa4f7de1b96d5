import numpy as np


class KVCache:
    def __init__(self):
        self.keys = []
        self.values = []

    def reset(self):
        self.keys.clear()
        self.values.clear()

    def attend(self, q, k, v):
        outputs = []
        for query, key, value in zip(q, k, v):
            self.keys.append(key)
            self.values.append(value)
            scores = np.array(self.keys) @ query / len(query) ** 0.5
            weights = np.exp(scores - np.max(scores))
            weights = weights / np.sum(weights)
            outputs.append(weights @ np.array(self.values))
        return np.array(outputs)
