from collections.abc import Callable

import numpy as np


def gradient_descent(
    grad: Callable, x0: np.ndarray, lr: float, tol: float, max_steps: int
) -> np.ndarray:
    """Walk downhill from x0, and return every point visited, one per row, with x0 first."""
    x = x0.astype(float)
    path = [x]
    for _ in range(max_steps):
        gradient = grad(x)
        if np.linalg.norm(gradient) <= tol:
            break
        x = x - lr * gradient  # Not -=, which would also move the points already saved.
        path.append(x)
    return np.array(path)
