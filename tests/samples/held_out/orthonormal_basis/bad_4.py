import numpy as np


def orthonormal_basis(A):
    A = np.array(A, dtype=float)
    Q = np.zeros((A.shape[0], 0))
    for column in A.T:
        size = np.abs(column).max()
        if size == 0:
            continue
        v = column / size
        length = np.linalg.norm(v)
        for _ in range(2):
            v = v - Q @ (Q.T @ v)
        rest = np.linalg.norm(v)
        if rest > 1e-10 * length:
            Q = np.column_stack([Q, v / length])
    return Q
