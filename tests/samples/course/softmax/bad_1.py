import numpy as np


def softmax(logits):
    arr = np.asarray(logits, dtype=float)
    shifted = arr - np.max(arr)
    exps = np.exp(shifted)
    probs = exps / np.sum(exps, axis=1, keepdims=True)
    return probs.tolist()
