import numpy as np


def logistic_loss(w, b, X, y, l2):
    sign = np.where(y == 1, 1.0, -1.0)
    margin = sign * (X.dot(w) + b)
    dz = -sign * (1 - np.tanh(margin / 2)) / 2
    value = np.logaddexp(0, -margin).mean() + l2 * (w * w).sum() / 2
    return value, (X * dz[:, None]).mean(axis=0) + l2 * w, dz.sum()
