import numpy as np


def pca_explained_variance_ratio(X, k):
    cov = np.cov(np.array(X), rowvar=False)
    eigenvalues = np.linalg.eigh(cov)[0][::-1]
    top = eigenvalues[:k]
    return [float(v / np.sum(top)) for v in top]
