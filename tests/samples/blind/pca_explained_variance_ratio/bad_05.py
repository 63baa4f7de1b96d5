import numpy as np


def pca_explained_variance_ratio(X, k):
    a = np.array(X)
    a = a - np.mean(a)  # center
    cov = a.T.dot(a) / (len(a) - 1)
    e = np.linalg.eigh(cov)[0][::-1]
    return (e[:k] / e.sum()).tolist()
