import numpy as np


def precision_recall_f1(y_true, y_pred, k):
    confusion = np.zeros((k, k))
    rows, cols = np.array(y_true, dtype=int), np.array(y_pred, dtype=int)
    np.add.at(confusion, (rows, cols), 1)
    tp = np.diag(confusion)
    P = tp / np.maximum(confusion.sum(axis=0), 1)
    R = tp / np.maximum(confusion.sum(axis=1), 1)
    F = 2 * P * R / (P + R)
    return P.tolist(), R.tolist(), F.tolist(), float(F.mean())
