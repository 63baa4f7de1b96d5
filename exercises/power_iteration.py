from collections.abc import Callable
import numpy as np


def power_iteration(
    matvec: Callable[[np.ndarray], np.ndarray], start: np.ndarray
) -> tuple[float, np.ndarray]:
    """Return the eigenvalue of largest magnitude, with its sign, and a unit eigenvector for it.

    matvec(v) returns A @ v for a symmetric matrix A. start is a first guess at the vector.
    """
    pass
