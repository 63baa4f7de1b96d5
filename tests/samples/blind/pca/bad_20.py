import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    means = np.mean(data, axis=0)
    stds = np.std(data, axis=0)
    standardized = (data - means) / stds
    eigenvalues, eigenvectors = np.linalg.eigh(np.cov(standardized, rowvar=False))
    ranking = np.argsort(eigenvalues)[::-1]
    return eigenvectors[:, ranking[:k]]
