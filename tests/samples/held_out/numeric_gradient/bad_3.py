import numpy as np


def numeric_gradient(f, x, h=1e-5):
    work = x.astype(float)
    grad = np.zeros_like(x)
    for i in range(x.size):
        old = work.flat[i]
        work.flat[i] = old + h
        up = f(work)
        work.flat[i] = old - h
        down = f(work)
        work.flat[i] = old
        grad.flat[i] = (up - down) / (2 * h)
    return grad
