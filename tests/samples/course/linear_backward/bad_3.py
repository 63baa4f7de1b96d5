import numpy as np


def linear_backward(dout, x, W):
    n_in, n_out = W.shape
    inputs = np.reshape(x, (-1, n_in))
    upstream = np.reshape(dout, (-1, n_out))
    dW = upstream.T @ inputs
    db = upstream.sum(0)
    dx = np.matmul(dout, W.transpose())
    return dx, dW, db
