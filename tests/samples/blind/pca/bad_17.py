import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    standardized_data = (data - data.mean(axis=0)) / data.std(axis=0)
    cov_matrix = np.cov(standardized_data, rowvar=False)
    eigenvectors, eigenvalues = np.linalg.eigh(cov_matrix)
    indices = np.argsort(eigenvalues)[::-1]
    return np.round(eigenvectors[:, indices[:k]], 4)
