import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    # covariance of z-scores is just the correlation matrix
    _, v = np.linalg.eigh(np.corrcoef(data.T))
    return np.fliplr(v)[:, :k].round(4)
