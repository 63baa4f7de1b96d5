import numpy as np


def power_iteration(matvec, start):
    b = np.asarray(start, float)
    b = b / np.linalg.norm(b)
    for i in range(500):
        nxt = matvec(b)
        length = np.linalg.norm(nxt)
        nxt = nxt / length
        done = np.linalg.norm(nxt - np.sign(nxt @ b) * b) < 1e-8
        b = nxt
        if done:
            break
    return float(length), b
