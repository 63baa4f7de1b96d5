import numpy as np


def linear_backward(
    dout: np.ndarray, x: np.ndarray, W: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return (dx, dW, db) for the layer out = x @ W + b, given the gradient for out."""
    n_in, n_out = W.shape
    # Every sample shares W and b, so all the batch axes can be folded into one.
    x_rows, dout_rows = x.reshape(-1, n_in), dout.reshape(-1, n_out)
    return dout @ W.T, x_rows.T @ dout_rows, dout_rows.sum(axis=0)
