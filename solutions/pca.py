import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    """Return the top k principal components of the standardized data.

    data has one row for each sample. The result has shape (n_features, k),
    with one unit vector in each column, rounded to 4 decimals.
    """
    return np.round(unrounded(data, k), 4)


def unrounded(data: np.ndarray, k: int) -> np.ndarray:
    centered = data - data.mean(axis=0)
    z = centered / data.std(axis=0)
    covariance = np.cov(z, rowvar=False)
    values, vectors = np.linalg.eigh(covariance)
    order = np.argsort(values)[::-1]
    return vectors[:, order[:k]]
