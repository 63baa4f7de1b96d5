import numpy as np


def gmm_step(X, weights, means, variances):
    X = X.astype(float)
    diff = X[:, None, :] - means
    logp = -0.5 * (diff ** 2 / variances + np.log(2 * np.pi * variances)).sum(axis=2)
    logp = logp + np.log(weights)
    r = np.exp(logp - logp.max())
    r /= r.sum(axis=1, keepdims=True)
    N = r.sum(axis=0)
    mu = r.T @ X / N[:, None]
    var = np.einsum("ij,ijd->jd", r, (X[:, None, :] - mu) ** 2) / N[:, None]
    return N / len(X), mu, var
