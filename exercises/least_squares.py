import numpy as np


def least_squares(X: list[list[float]], y: list[float]) -> tuple[list[float], float]:
    """Return (weights, intercept) of the linear fit with the least squared error.

    X has one row for each sample, and y one target for each row.
    """
    pass
