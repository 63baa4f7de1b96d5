import numpy as np


def gmm_step(X, weights, means, variances):
    X = X.astype(float)
    # E step
    diff = X[:, None, :] - means[None]
    quad = np.sum(diff ** 2 / (2 * variances), axis=2)
    const = np.sum(np.log(2 * np.pi * variances), axis=1)
    logp = np.log(weights) - quad - const
    p = np.exp(logp - logp.max(axis=1)[:, None])
    resp = p / p.sum(axis=1)[:, None]
    # M step
    N = resp.sum(axis=0)
    mu = resp.T @ X / N[:, None]
    var = np.einsum("nk,nkd->kd", resp, (X[:, None, :] - mu) ** 2) / N[:, None]
    return N / len(X), mu, var
