import numpy as np


def get_cov(rows):
    D = np.array(rows) - np.mean(rows, axis=0)
    return D.T @ D / (len(rows) - 1)

def pca_explained_variance_ratio(X, k):
    variances, _ = np.linalg.eigh(get_cov(X))
    return variances[::-1][:k].tolist()
