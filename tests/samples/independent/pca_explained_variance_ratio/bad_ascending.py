import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    cov = np.cov(np.array(X).T)
    eigenvalues, eigenvectors = np.linalg.eigh(cov)
    return (eigenvalues[:k] / eigenvalues.sum()).tolist()
