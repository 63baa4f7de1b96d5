import numpy as np


def least_squares(X, y):
    features = np.asarray(X, float)
    targets = np.asarray(y, float)
    x_mean = features.mean(axis=0)
    y_mean = targets.mean()
    Q, R = np.linalg.qr(features - x_mean)
    weights = np.linalg.solve(R, Q.T @ (targets - y_mean))
    intercept = y_mean - x_mean @ weights
    return weights.tolist(), float(intercept)
