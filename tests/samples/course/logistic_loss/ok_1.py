import numpy as np


def logistic_loss(w, b, X, y, l2):
    z = X @ w + b
    loss = np.mean(np.logaddexp(0, z) - y * z) + l2 / 2 * np.sum(w ** 2)
    p = np.exp(-np.logaddexp(0, -z))
    dw = X.T @ (p - y) / len(y) + l2 * w
    return float(loss), dw, float(np.mean(p - y))
