import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    """Return the share of the total variance along each of the top k components.

    X has one row for each sample, and exactly two features. The largest share comes first.
    """
    pass
