import numpy as np


def unbroadcast(grad: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """Return the gradient for an array of this shape, given the gradient for its broadcast."""
    pass
