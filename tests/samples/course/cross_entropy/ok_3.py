import numpy as np


def cross_entropy(logits, labels, ignore_index=-1):
    n, k = logits.shape
    padding = labels == ignore_index
    real = n - np.count_nonzero(padding)
    if real == 0:
        return 0.0, np.zeros((n, k))
    targets = np.where(padding, 0, labels)
    biggest = np.max(logits, axis=1)
    exps = np.exp(logits - biggest[:, None])
    totals = np.sum(exps, axis=1)
    correct = np.take_along_axis(logits, targets[:, None], axis=1)[:, 0]
    losses = biggest - correct + np.log(totals)
    losses[padding] = 0
    gradient = exps / totals[:, None]
    gradient[np.arange(n), targets] -= 1
    gradient[padding] = 0
    return float(losses.sum() / real), gradient / real
