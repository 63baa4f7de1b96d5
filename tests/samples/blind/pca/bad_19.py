import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    Xs = (data - data.mean(axis=0)) / data.std(axis=0)
    eigenvalues, eigenvectors = np.linalg.eig(np.cov(Xs.T))
    # largest first
    eigenvalues = np.sort(eigenvalues)[::-1]
    top_k = np.argsort(-eigenvalues)[:k]
    return np.round(eigenvectors[:, top_k], 4)
