import numpy as np


def dense_forward(x: np.ndarray, W: np.ndarray, b: np.ndarray) -> tuple[np.ndarray, object]:
    """Return relu(x @ W + b), and a cache of whatever dense_backward will need."""
    pass


def dense_backward(dout: np.ndarray, cache: object) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the gradients dx, dW and db."""
    pass
