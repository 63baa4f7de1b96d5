import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    """Return the share of the total variance along each of the top k components.

    X has one row for each sample, and exactly two features. The largest share comes first.
    """
    data = np.array(X, dtype=float)
    centered = data - data.mean(axis=0)
    covariance = centered.T @ centered / (len(data) - 1)
    values = np.linalg.eigvalsh(covariance)[::-1]
    return (values[:k] / values.sum()).tolist()
