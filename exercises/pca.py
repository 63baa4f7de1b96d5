import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    """Return the top k principal components of the standardized data.

    data has one row for each sample. The result has shape (n_features, k),
    with one unit vector in each column, rounded to 4 decimals.
    """
    pass
