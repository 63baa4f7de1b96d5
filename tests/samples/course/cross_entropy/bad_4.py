import numpy as np


def cross_entropy(logits, labels, ignore_index=-1):
    idx = np.flatnonzero(labels >= 0)
    grad = np.zeros_like(logits)
    if idx.size == 0:
        return 0.0, grad
    e = np.exp(logits - logits.max(1, keepdims=True))
    probs = e / e.sum(1, keepdims=True)
    loss = np.mean(-np.log(probs[idx, labels[idx]] + 1e-12))
    grad[idx] = probs[idx]
    grad[idx, labels[idx]] -= 1.0
    return loss, grad / idx.size
