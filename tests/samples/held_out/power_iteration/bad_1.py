import numpy as np
import math


def power_iteration(matvec, start):
    v = np.asarray(start, dtype=float)
    v = v / math.hypot(*v)
    for _ in range(500):
        w = matvec(v)
        value = float(v @ w)
        if math.hypot(*(w - value * v)) <= 1e-8 * value:
            break
        v = w / math.hypot(*w)
    return value, v
