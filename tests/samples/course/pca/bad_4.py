import numpy as np


def pca(data, k):
    scaled = (data - np.mean(data, axis=0)) / np.var(data, axis=0)
    sigma = np.atleast_2d(np.cov(scaled.T))
    vals, vecs = np.linalg.eig(sigma)
    top = vecs[:, :k].real
    return np.round(top, 4)
