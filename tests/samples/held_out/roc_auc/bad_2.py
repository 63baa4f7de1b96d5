import numpy as np


def roc_auc(labels, scores):
    labels = np.array(labels)
    scores = np.array(scores)
    pos = scores[labels == 1][:, None]
    neg = scores[labels == 0][None, :]
    higher = np.sum(pos > neg)
    equal = np.sum(np.isclose(pos, neg))
    auc = (higher + 0.5 * equal) / (pos.size * neg.size)
    return float(auc)
