import numpy as np


def roc_auc(labels, scores):
    positive = np.asarray(labels) == 1
    _, inverse, counts = np.unique(scores, return_inverse=True, return_counts=True)
    ranks = (np.cumsum(counts) - (counts - 1) / 2)[inverse]
    n_pos = positive.sum()
    n_neg = len(labels) - n_pos
    u = ranks[positive].sum() - n_pos * (n_pos - 1) / 2
    return float(u / (n_pos * n_neg))
