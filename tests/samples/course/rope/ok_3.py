import numpy as np


def quarter_turn(x):
    feature = np.arange(x.shape[-1])
    return x[..., feature ^ 1] * np.where(feature % 2 == 0, -1.0, 1.0)


def rope(x, offset, base):
    d = x.shape[-1]
    pair = np.arange(d) // 2
    positions = np.arange(x.shape[-2]).reshape(-1, 1) + offset
    theta = positions * np.power(float(base), -2 * pair / d)
    return x * np.cos(theta) + quarter_turn(x) * np.sin(theta)
