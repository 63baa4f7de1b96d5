import numpy as np


def sigmoid(z):
    e = np.exp(-np.abs(z))
    return np.where(z >= 0, 1 / (1 + e), e / (1 + e))


def logistic_loss(w, b, X, y, l2):
    n = X.shape[0]
    logits = np.dot(X, w) + b
    each = np.maximum(logits, 0) - logits * y + np.log1p(np.exp(-np.abs(logits)))
    penalty = 0.5 * l2 * np.dot(w, w)
    error = sigmoid(logits) - y
    dw = np.dot(error, X) / n
    dw = dw + l2 * w
    db = error.sum() / n
    return each.sum() / n + penalty, dw, db
