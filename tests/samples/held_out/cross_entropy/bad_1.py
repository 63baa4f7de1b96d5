import numpy as np


def cross_entropy(logits, labels, ignore_index=-1):
    n, k = logits.shape
    valid = labels != ignore_index
    target = np.where(valid, labels, 0)
    rows = np.arange(n)
    shifted = logits - np.max(logits, axis=1)[:, None]
    sums = np.sum(np.exp(shifted), axis=1)
    probs = np.exp(shifted) / sums[:, None]
    losses = np.log(sums) - shifted[rows, target]
    m = max(np.sum(valid), 1)
    loss = np.sum(losses[valid]) / m
    probs[rows, target] -= 1
    grad = probs * valid[:, None]
    return loss, grad / n
