import numpy as np


def divide(a, b):
    return np.divide(a, b, out=np.zeros(len(a)), where=b > 0)


def precision_recall_f1(y_true, y_pred, k):
    table = np.zeros((k, k))
    np.add.at(table, (np.array(y_true, int), np.array(y_pred, int)), 1)
    p = divide(np.diag(table), table.sum(axis=0))
    r = divide(np.diag(table), table.sum(axis=1))
    f = divide(2 * p * r, p + r)
    return p.tolist(), r.tolist(), f.tolist(), float(f.mean())
