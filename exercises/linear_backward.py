import numpy as np


def linear_backward(
    dout: np.ndarray, x: np.ndarray, W: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return (dx, dW, db) for the layer out = x @ W + b, given the gradient for out."""
    pass
