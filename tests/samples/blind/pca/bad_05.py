import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    # Standardize
    Z = (data - data.mean(axis=0)) / data.std(axis=0)
    # Covariance
    S = np.cov(Z)
    # Eigen decomposition
    lam, V = np.linalg.eigh(S)
    V = V[:, np.argsort(-lam)]
    return np.round(V[:, :k], 4)
