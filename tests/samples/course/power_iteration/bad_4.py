import numpy as np


def power_iteration(matvec, start):
    v = start.astype(float)
    previous = np.inf
    for _ in range(250):
        v = matvec(v)
        v = v / np.linalg.norm(v)
        value = float(v @ matvec(v))
        if abs(value - previous) <= 1e-8 * abs(value):
            break
        previous = value
    return value, v
