import numpy as np


def power_iteration(matvec, start):
    x = np.array(start, dtype=float)
    for step in range(499):
        x = x / np.max(np.abs(x))
        y = matvec(x)
        rayleigh = np.sum(x * y) / np.sum(x * x)
        if rayleigh != 0 and np.linalg.norm(y / rayleigh - x) <= 1e-8 * np.linalg.norm(x):
            return float(rayleigh), x / np.linalg.norm(x)
        x = y
    x = x / np.max(np.abs(x))
    return float(rayleigh), x / np.linalg.norm(x)
