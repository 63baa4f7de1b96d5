import numpy as np


def power_iteration(matvec, start):
    v = start / np.linalg.norm(start)
    for _ in range(500):
        Av = matvec(v)
        lam = v @ Av
        if np.linalg.norm(Av - lam * v) <= 1e-8 * lam:
            break
        v = Av / np.linalg.norm(Av)
    return float(lam), v
