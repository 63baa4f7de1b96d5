import numpy as np


def cross_entropy(logits, labels, ignore_index=-1):
    mask = (labels != ignore_index)[:, None]
    onehot = labels[:, None] == np.arange(logits.shape[1])
    weight = mask / mask.sum()
    log_probs = logits - np.logaddexp.reduce(logits, axis=1, keepdims=True)
    loss = np.sum(-log_probs * onehot * weight)
    return float(loss), (np.exp(log_probs) - onehot) * weight
