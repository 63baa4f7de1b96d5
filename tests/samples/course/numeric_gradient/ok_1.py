import numpy as np


def numeric_gradient(f, x, h=1e-5):
    work = np.array(x, dtype=float)
    grad = np.zeros(work.shape)
    for idx in np.ndindex(work.shape):
        old = work[idx]
        work[idx] = old + h
        up = f(work)
        work[idx] = old - h
        down = f(work)
        work[idx] = old
        grad[idx] = (up - down) / (2 * h)
    return grad
