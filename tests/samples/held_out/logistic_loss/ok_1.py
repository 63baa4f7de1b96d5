import numpy as np


def logistic_loss(w, b, X, y, l2):
    z = X @ w + b
    losses = np.logaddexp(0, z) - y * z
    loss = losses.mean() + l2 / 2 * (w @ w)
    error = 0.5 * (1 + np.tanh(z / 2)) - y
    dw = X.T @ error / len(y) + l2 * w
    return float(loss), dw, float(error.mean())
