import numpy as np


def cross_entropy(logits, labels, ignore_index=-1):
    keep = labels != ignore_index
    dlogits = np.zeros(logits.shape)
    count = keep.sum()
    if count == 0:
        return 0.0, dlogits
    z = logits[keep]
    z = z - z.max(axis=1, keepdims=True)
    logp = z - np.log(np.exp(z).sum(axis=1, keepdims=True))
    rows = np.arange(count)
    loss = -logp[rows, labels[keep]].mean()
    g = np.exp(logp)
    g[rows, labels[keep]] -= 1
    dlogits[keep] = g / count
    return float(loss), dlogits
