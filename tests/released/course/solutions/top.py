import numpy as np


def top_vector(S: np.ndarray) -> tuple[float, np.ndarray]:
    """Return the largest eigenvalue, and its eigenvector as a column, to 4 decimals."""
    value, vector = unrounded(S)
    return round(value, 4), vector.round(4)


def unrounded(S):
    values, vectors = np.linalg.eigh(S)
    return values[-1], vectors[:, -1:]
