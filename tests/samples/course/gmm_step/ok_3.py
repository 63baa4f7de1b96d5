import numpy as np


def log_density(X, mean, var):
    z = (X - mean) / np.sqrt(var)
    return -np.sum(z * z, axis=1) / 2 - np.sum(np.log(var)) / 2


def gmm_step(X, weights, means, variances):
    X = np.asarray(X, dtype=float)
    joint = np.array([np.log(w) + log_density(X, m, v) for w, m, v in zip(weights, means, variances)])
    resp = np.exp(joint - np.logaddexp.reduce(joint, axis=0))
    centers, spreads = [], []
    for r in resp:
        center = np.average(X, axis=0, weights=r)
        centers.append(center)
        spreads.append(np.average((X - center) ** 2, axis=0, weights=r))
    return resp.mean(axis=1), np.array(centers), np.array(spreads)
