import numpy as np


def gmm_step(X, weights, means, variances):
    X = np.array(X, dtype=float)
    r = np.zeros((len(X), len(weights)))
    for j in range(len(weights)):
        pdf = np.exp(-(X - means[j]) ** 2 / (2 * variances[j])) / np.sqrt(2 * np.pi * variances[j])
        r[:, j] = weights[j] * pdf.prod(axis=1)
    r = r / r.sum(axis=1)[:, None]
    counts = r.sum(axis=0)
    new_means = r.T.dot(X) / counts[:, None]
    new_vars = r.T.dot(X ** 2) / counts[:, None] - new_means ** 2
    return counts / len(X), new_means, new_vars
