from collections.abc import Callable
import numpy as np


def gradient_descent(
    grad: Callable, x0: np.ndarray, lr: float, tol: float, max_steps: int
) -> np.ndarray:
    """Walk downhill from x0, and return every point visited, one per row, with x0 first."""
    pass
