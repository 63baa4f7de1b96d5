import numpy as np


def dropout(x: np.ndarray, p: float, training: bool, rng: np.random.Generator) -> tuple:
    """Return (out, cache): x after inverted dropout, and what dropout_backward will need."""
    pass


def dropout_backward(dout: np.ndarray, cache) -> np.ndarray:
    """Return the gradient for x, given the gradient for out and the cache of that call."""
    pass
