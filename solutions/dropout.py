import numpy as np


def dropout(x: np.ndarray, p: float, training: bool, rng: np.random.Generator) -> tuple:
    """Return (out, cache): x after inverted dropout, and what dropout_backward will need."""
    if not training:
        factors = np.ones(x.shape)
    elif p == 1:
        factors = np.zeros(x.shape)
    else:
        factors = (rng.random(x.shape) >= p) / (1 - p)
    return x * factors, factors


def dropout_backward(dout: np.ndarray, cache) -> np.ndarray:
    """Return the gradient for x, given the gradient for out and the cache of that call."""
    return dout * cache
