import numpy as np


def logistic_loss(w, b, X, y, l2):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    q = np.clip(p, 1e-15, 1 - 1e-15)
    loss = -np.mean(y * np.log(q) + (1 - y) * np.log(1 - q))
    loss += l2 / 2 * (w @ w)
    residual = (p - y) / y.size
    return loss, residual @ X + l2 * w, residual.sum()
