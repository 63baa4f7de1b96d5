import numpy as np


def pca(data, k):
    x = (data - np.mean(data, axis=0)) / np.std(data, axis=0)
    w, v = np.linalg.eig(np.cov(x.T))
    idx = np.argsort(-w.real)
    return np.round(v.real[:, idx[:k]], 4)
