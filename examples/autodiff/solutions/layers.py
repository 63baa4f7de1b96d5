import numpy as np


def dense_forward(x: np.ndarray, W: np.ndarray, b: np.ndarray) -> tuple[np.ndarray, object]:
    """Return relu(x @ W + b), and a cache of whatever dense_backward will need."""
    scores = x @ W + b
    return np.maximum(scores, 0), (x, W, scores > 0)


def dense_backward(dout: np.ndarray, cache: object) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the gradients dx, dW and db."""
    x, W, is_active = cache
    dscores = dout * is_active
    return dscores @ W.T, x.T @ dscores, dscores.sum(axis=0)
