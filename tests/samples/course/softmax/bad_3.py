import numpy as np


def softmax(logits):
    x = np.array(logits, dtype=np.float64)
    x -= x.max(axis=-1)[:, None]
    x = np.exp(x)
    x = x / x.sum(axis=-1)
    return x.tolist()
