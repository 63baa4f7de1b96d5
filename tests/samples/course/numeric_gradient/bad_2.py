import numpy as np


def numeric_gradient(f, x, h=1e-5):
    point = x.astype(float)
    result = np.empty_like(point)
    it = np.nditer(point, flags=["multi_index"])
    for _ in it:
        i = it.multi_index
        point[i] += h
        above = f(point)
        point[i] -= 2 * h
        below = f(point)
        result[i] = (above - below) / (2 * h)
    return result
