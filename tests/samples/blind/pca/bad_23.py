import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    mu = data.mean(axis=0)
    sigma = data.std(axis=0)
    C = np.cov((data - mu) / sigma, rowvar=False)
    eigvals, eigvecs = np.linalg.eig(C)
    components = eigvecs[:, :k]
    return np.round(components, 4)
