import numpy as np


def pca_explained_variance_ratio(X, k):
    cov = np.cov(np.array(X), rowvar=False)
    eigenvalues = np.linalg.eigh(cov)
    eigenvalues = np.sort(eigenvalues)[::-1]
    return (eigenvalues[:k] / np.sum(eigenvalues)).tolist()
