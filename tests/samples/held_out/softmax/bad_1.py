import numpy as np


def softmax(logits):
    z = np.array(logits, dtype=float)
    e = np.exp(z - z.max(axis=1, keepdims=True))
    p = e / e.sum(axis=1)
    return p.tolist()
