from collections.abc import Callable

import numpy as np


def power_iteration(
    matvec: Callable[[np.ndarray], np.ndarray], start: np.ndarray
) -> tuple[float, np.ndarray]:
    """Return the eigenvalue of largest magnitude, with its sign, and a unit eigenvector for it.

    matvec(v) returns A @ v for a symmetric matrix A. start is a first guess at the vector.
    """
    image = start
    for _ in range(500):
        vector = image / np.linalg.norm(image)
        image = matvec(vector)
        value = vector @ image
        # The residual shrinks even when a negative eigenvalue flips the vector at every step.
        if np.linalg.norm(image - value * vector) <= 1e-8 * abs(value):
            break
    return float(value), vector
