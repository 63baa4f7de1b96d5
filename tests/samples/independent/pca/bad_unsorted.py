import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    Z = (data - data.mean(axis=0)) / data.std(axis=0)
    eigenvalues, eigenvectors = np.linalg.eig(np.cov(Z.T))
    print(eigenvalues)
    return np.round(eigenvectors[:, :k], 4)
