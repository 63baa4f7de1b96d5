import numpy as np


def softmax(logits):
    z = np.array(logits, dtype=float)
    e = np.exp(z)
    p = e / e.sum(axis=1, keepdims=True)
    return p.tolist()
