import numpy as np


def unbroadcast(grad: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """Return the gradient for an array of this shape, given the gradient for its broadcast."""
    added = tuple(range(grad.ndim - len(shape)))
    stretched = tuple(axis for axis, size in enumerate(shape) if size == 1)
    return grad.sum(axis=added).sum(axis=stretched, keepdims=True)
