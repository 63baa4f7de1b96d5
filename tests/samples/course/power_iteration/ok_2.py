import numpy as np


def unit(v):
    v = np.asarray(v, dtype=float)
    v = v / np.abs(v).max()
    return v / np.sqrt(np.dot(v, v))


def power_iteration(matvec, start):
    current = unit(start)
    calls = 0
    while True:
        product = matvec(current)
        calls += 1
        following = unit(product)
        change = min(np.linalg.norm(following - current), np.linalg.norm(following + current))
        if change < 1e-9 or calls == 500:
            return float(np.dot(current, product)), following
        current = following
