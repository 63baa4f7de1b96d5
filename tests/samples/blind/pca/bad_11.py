import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    corr = np.corrcoef(data, rowvar=False)
    lambdas, axes = np.linalg.eigh(corr)
    axes = axes[:, ::-1]
    return np.round(axes[:, :k], 3)
