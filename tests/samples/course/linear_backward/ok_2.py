import numpy as np


def linear_backward(dout, x, W):
    batch = tuple(range(x.ndim - 1))
    dx = np.einsum("...o,io->...i", dout, W)
    dW = np.tensordot(x, dout, axes=(batch, batch))
    db = np.sum(dout, axis=batch)
    return dx, dW, db
