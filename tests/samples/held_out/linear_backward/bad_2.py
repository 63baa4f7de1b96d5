import numpy as np


def linear_backward(dout, x, W):
    n_in, n_out = W.shape
    inputs = x.reshape(-1, n_in)
    upstream = dout.reshape(-1, n_out)
    grad_x = upstream @ W.T
    grad_W = inputs.T @ upstream
    grad_b = np.sum(upstream, axis=0)
    return grad_x, grad_W, grad_b
