import numpy as np


def conv2d(x: np.ndarray, w: np.ndarray, b: np.ndarray, stride: int, pad: int) -> np.ndarray:
    """Slide the filters w over the images x, and return (N, F, out_h, out_w)."""
    pass


def conv2d_backward(
    dout: np.ndarray, x: np.ndarray, w: np.ndarray, stride: int, pad: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return (dx, dw, db), given the gradient dout of conv2d's output."""
    pass
