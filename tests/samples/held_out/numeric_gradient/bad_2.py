import numpy as np


def numeric_gradient(f, x, h=1e-5):
    def nudged(index, amount):
        point = x.copy()
        point[index] += amount
        return f(point)

    slopes = [(nudged(i, h) - nudged(i, -h)) / (2 * h) for i in np.ndindex(x.shape)]
    return np.array(slopes, dtype=float).reshape(x.shape)
