import numpy as np


def numeric_gradient(f, x, h=1e-5):
    def slope(i):
        step = np.zeros(x.size)
        step[i] = h
        step = step.reshape(x.shape)
        return (f(x + step) - f(x - step)) / (2 * h)

    return np.array([slope(i) for i in range(x.size)], dtype=float).reshape(x.shape)
