import numpy as np


def sigmoid(z):
    e = np.exp(-np.abs(z))
    return np.where(z >= 0, 1 / (1 + e), e / (1 + e))


def logistic_loss(w, b, X, y, l2):
    n = X.shape[0]
    z = np.dot(X, w) + b
    data = np.mean(np.maximum(z, 0) - z * y + np.log1p(np.exp(-np.abs(z))))
    penalty = 0.5 * l2 * np.sum(w**2)
    dz = sigmoid(z) - y
    dw = np.dot(dz, X) / n
    db = np.sum(dz) / n
    return float(data + penalty), dw, float(db)
