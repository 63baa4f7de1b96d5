import numpy as np


def numeric_gradient(f, x, h=1e-5):
    grad = np.zeros(x.shape)
    for i in range(x.size):
        hi, lo = x.copy(), x.copy()
        hi.flat[i] += h
        lo.flat[i] -= h
        grad.flat[i] = (f(hi) - f(lo)) / (2 * h)
    return grad
