import numpy as np


def layer_norm(
    x: np.ndarray, gain: np.ndarray, bias: np.ndarray, eps: float
) -> tuple[np.ndarray, tuple]:
    """Normalize x over its last axis. Return the output, and a cache for the backward pass."""
    pass


def layer_norm_backward(
    dout: np.ndarray, cache: tuple
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return (dx, dgain, dbias), given the gradient dout of layer_norm's output."""
    pass
