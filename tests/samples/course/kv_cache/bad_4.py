import numpy as np


class KVCache:
    def __init__(self, tokens=[]):
        self.tokens = tokens

    def reset(self):
        self.tokens.clear()

    def attend(self, q, k, v):
        start = len(self.tokens)
        self.tokens.extend(zip(k, v))
        keys = np.array([t[0] for t in self.tokens])
        values = np.array([t[1] for t in self.tokens])
        rows = []
        for end, query in enumerate(q, start + 1):
            s = keys[:end] @ query / len(query)
            rows.append(np.average(values[:end], axis=0, weights=np.exp(s - s.max())))
        return np.stack(rows)
