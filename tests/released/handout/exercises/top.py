import numpy as np


def top_vector(S: np.ndarray) -> tuple[float, np.ndarray]:
    """Return the largest eigenvalue, and its eigenvector as a column, to 4 decimals."""
    pass
