import numpy as np


def pca(data, k):
    Z = (data - data.mean(axis=0)) / data.std(axis=0)
    vals, vecs = np.linalg.eigh(np.cov(Z.T))
    order = np.argsort(vals)[::-1]
    pc = vecs[:, order[k - 1]]
    return np.round(pc.reshape(-1, 1), 4)
