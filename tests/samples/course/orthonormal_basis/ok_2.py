import math

import numpy as np


def orthonormal_basis(A):
    m, n = A.shape
    Q = np.zeros((m, 0))
    for j in range(n):
        a = A[:, j].astype(float)
        r = a - Q @ (Q.T @ a)
        r = r - Q @ (Q.T @ r)
        size = math.hypot(*r)
        if size <= 1e-10 * math.hypot(*a):
            continue
        Q = np.hstack([Q, (r / size)[:, None]])
    return Q
