import numpy as np


def standardize(m):
    return (m - np.mean(m, axis=0)) / np.std(m, axis=0)

def pca(data, k):
    evals, evecs = np.linalg.eig(np.cov(standardize(data), rowvar=False))
    best = np.argsort(evals)[:k]
    return np.around(evecs[:, best], decimals=4)
