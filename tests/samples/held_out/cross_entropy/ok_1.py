import numpy as np


def cross_entropy(logits, labels, ignore_index=-1):
    keep = labels != ignore_index
    count = int(keep.sum())
    dlogits = np.zeros(logits.shape)
    if count == 0:
        return 0.0, dlogits
    z = logits[keep]
    z = z - z.max(axis=1, keepdims=True)
    logp = z - np.log(np.exp(z).sum(axis=1, keepdims=True))
    onehot = labels[keep][:, None] == np.arange(logits.shape[1])
    dlogits[keep] = (np.exp(logp) - onehot) / count
    return float(-logp[onehot].mean()), dlogits
