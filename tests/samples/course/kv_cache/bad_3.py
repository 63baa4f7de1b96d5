import numpy as np


def softmax(scores):
    e = np.exp(scores)
    return e / e.sum()


class KVCache:
    def __init__(self):
        self.reset()

    def reset(self):
        self.keys = []
        self.values = []

    def attend(self, q, k, v):
        out = np.zeros(v.shape)
        for i in range(len(q)):
            self.keys.append(k[i])
            self.values.append(v[i])
            scores = np.dot(self.keys, q[i]) / np.sqrt(q.shape[1])
            out[i] = np.dot(softmax(scores), self.values)
        return out
