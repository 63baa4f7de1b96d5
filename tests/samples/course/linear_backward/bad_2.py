import numpy as np


def flatten(a):
    return a.reshape(-1, a.shape[-1])


def linear_backward(dout, x, W):
    g = flatten(dout)
    grad_x = np.dot(g, W.T)
    grad_w = np.dot(flatten(x).T, g)
    grad_b = np.sum(g, axis=0)
    return grad_x, grad_w, grad_b
