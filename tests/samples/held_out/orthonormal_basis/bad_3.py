import numpy as np


def orthonormal_basis(A):
    basis = []
    for j in range(A.shape[1]):
        a = A[:, j].astype(float)
        v = a.copy()
        for q in basis:
            v -= np.dot(q, v) * q
        if np.linalg.norm(v) < 1e-10 * np.linalg.norm(a):
            continue
        basis.append(v / np.linalg.norm(v))
    return np.array(basis).T
