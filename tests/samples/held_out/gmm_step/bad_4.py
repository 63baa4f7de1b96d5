import numpy as np


def gmm_step(X, weights, means, variances):
    X = np.asarray(X, dtype=float)
    n, k = len(X), len(weights)
    log_r = np.empty((n, k))
    for j in range(k):
        terms = (X - means[j]) ** 2 / variances[j] + np.log(2 * np.pi * variances[j])
        log_r[:, j] = -0.5 * terms.sum(axis=1)
    r = np.exp(log_r - log_r.max(axis=1, keepdims=True))
    r /= r.sum(axis=1, keepdims=True)
    new_means = np.zeros_like(means)
    new_vars = np.zeros(means.shape)
    for j in range(k):
        new_means[j] = np.average(X, axis=0, weights=r[:, j])
        new_vars[j] = np.average((X - new_means[j]) ** 2, axis=0, weights=r[:, j])
    return r.sum(axis=0) / n, new_means, new_vars
