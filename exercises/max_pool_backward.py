import numpy as np


def max_pool_backward(
    dout: np.ndarray, x: np.ndarray, size: int, stride: int, pad: int
) -> np.ndarray:
    """Return dx, sending each entry of dout to the first maximum of its window."""
    pass
