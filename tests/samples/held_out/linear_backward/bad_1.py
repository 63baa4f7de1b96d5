import numpy as np


def linear_backward(dout, x, W):
    batch = tuple(range(x.ndim - 1))
    dx = np.dot(dout, W.T)
    dW = np.tensordot(x, dout, axes=(batch, batch))
    db = dout.sum(axis=0)
    return dx, dW, db
