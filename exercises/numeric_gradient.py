from collections.abc import Callable
import numpy as np


def numeric_gradient(f: Callable, x: np.ndarray, h: float = 1e-5) -> np.ndarray:
    """Estimate the gradient of f at x by central differences, in the shape of x."""
    pass
