import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    # covariance of standardized data is just the correlation
    _, Q = np.linalg.eigh(np.corrcoef(data.T))
    return np.around(np.fliplr(Q)[:, :k], 4)
