import numpy as np


def logsumexp(x: np.ndarray, axis: int) -> np.ndarray:
    """Return log(sum(exp(x))) along axis, which is dropped from the shape, without overflow."""
    pass
