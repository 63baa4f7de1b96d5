from collections.abc import Callable

import numpy as np


def numeric_gradient(f: Callable, x: np.ndarray, h: float = 1e-5) -> np.ndarray:
    """Estimate the gradient of f at x by central differences, in the shape of x."""
    gradient = np.zeros(x.shape)
    for index in np.ndindex(x.shape):
        step = np.zeros(x.shape)
        step[index] = h
        # x + step is a new array of floats, so there is nothing to convert or to restore.
        gradient[index] = (f(x + step) - f(x - step)) / (2 * h)
    return gradient
