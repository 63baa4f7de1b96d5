import numpy as np


def nudged(x, index, amount):
    y = x.astype(np.float64)
    y[index] += amount
    return y


def numeric_gradient(f, x, h=1e-5):
    gradient = np.zeros_like(x)
    for index, _ in np.ndenumerate(x):
        change = f(nudged(x, index, h)) - f(nudged(x, index, -h))
        gradient[index] = change / (2 * h)
    return gradient
