import numpy as np


def pca(data, k):
    x = (data - np.mean(data, axis=0)) / np.std(data)
    c = np.cov(x.T)
    w, v = np.linalg.eig(c)
    i = np.argsort(w)[::-1]
    return np.round(v[:, i][:, :k], 4)
