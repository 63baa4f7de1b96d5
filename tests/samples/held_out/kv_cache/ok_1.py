import numpy as np


class KVCache:
    def __init__(self):
        self.reset()

    def reset(self):
        self.keys = []
        self.values = []

    def attend(self, q, k, v):
        outputs = []
        for query, key, value in zip(q, k, v):
            self.keys.append(key)
            self.values.append(value)
            scores = np.array(self.keys) @ query / np.sqrt(len(query))
            weights = np.exp(scores - scores.max())
            outputs.append(weights @ np.array(self.values) / weights.sum())
        return np.array(outputs)
