import numpy as np


def least_squares(X, y):
    X = np.array(X, dtype=float)
    y = np.array(y, dtype=float)
    Xc = X - X.mean(axis=0)
    yc = y - y.mean()
    w = (Xc.T @ yc) / (Xc**2).sum(axis=0)
    b = y.mean() - X.mean(axis=0) @ w
    return w.tolist(), float(b)
